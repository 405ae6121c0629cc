// The worker's `DealNoGuess` and `Solve` jobs (crates/worker/src/jobs), in postcard's encoding.

const STANDARD_RULES = 0;

/**
 * A deal if it has a seed, and else a position; in both cases with the native answer and time.
 * @typedef {object} Job
 * @property {number} width
 * @property {number} height
 * @property {number} mines
 * @property {string[]} rows
 * @property {number} micros
 * @property {number} [seed]
 * @property {number} [start]
 * @property {number[]} [probabilities]
 */

/** The first byte of a `Reply`. */
export const PROGRESS = 1;
const DONE = 2;
const OK = 0;
const MINE = 9;

/**
 * @param {number} value
 * @returns {number[]}
 */
const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);

/** @param {string} name */
const named = (name) => [name.length, ...Buffer.from(name)];

/** @param {Job} job */
export function request({ width, height, mines, rows, seed, start = 0 }) {
  const field = [width, height, ...varint(mines)];
  if (seed !== undefined)
    return [...named("DealNoGuess"), ...field, ...varint(start), ...varint(seed)];
  const cells = [...rows.join("")].flatMap((mark) => (mark === "." ? [0] : [1, Number(mark)]));
  return [...named("Solve"), ...field, ...varint(width * height), ...cells, STANDARD_RULES];
}

/**
 * Whether the worker's reply is the native answer: the same board, or the same risks to the bit.
 * @param {Job} job
 * @param {Buffer} reply
 */
export function agrees({ width, height, rows, seed, probabilities = [] }, reply) {
  const marks = [...rows.join("")];
  if (seed !== undefined) {
    const cells = reply.subarray(-marks.length);
    const same = marks.every((mark, at) => (mark === "*") === (cells[at] === MINE));
    return reply[0] === DONE && reply[1] === OK && same;
  }
  const risks = probabilities.values();
  const cells = marks.flatMap((mark) =>
    mark === "." ? [1, ...new Uint8Array(Float64Array.of(risks.next().value ?? NaN).buffer)] : [0],
  );
  const expected = Buffer.from([DONE, OK, ...varint(width * height), ...cells]);
  return expected.equals(reply.subarray(0, expected.length));
}
