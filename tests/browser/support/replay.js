// Replays, written and read from `docs/formats.md` alone. A layout is an array of rows of `*` and `.`.

import { crc32 } from "node:zlib";

const ACTIONS = { open: 0, chord: 1, flag: 2 };
const HEADER = 8;

/** @typedef {[action: keyof typeof ACTIONS, index: number, waitMs: number]} Step */

/**
 * The text of a game. The steps need not be legal.
 * @param {string[]} rows
 * @param {Step[]} steps
 */
export function writeReplay(rows, steps, version = 1) {
  /** @type {number[]} */
  const bits = [];
  const put = (/** @type {number} */ value, /** @type {number} */ count) => {
    for (let at = 0; at < count; at++) bits.push((value >> at) & 1);
  };
  const golomb = (/** @type {number} */ value, /** @type {number} */ order) => {
    const shifted = value + 2 ** order;
    const length = 31 - Math.clz32(shifted);
    put(1 << (length - order), length - order + 1);
    put(shifted, length);
  };
  const zigzag = (/** @type {number} */ step) => Math.abs(step) * 2 - Number(step < 0);

  const width = rows[0].length;
  put(width, 8);
  put(rows.length, 8);
  put(1, 1);
  for (const mark of rows.join("")) put(Number(mark === "*"), 1);
  golomb(steps.length, 8);
  let last = 0;
  for (const [action, index, waitMs] of steps) {
    put(ACTIONS[action], 2);
    golomb(zigzag((index % width) - (last % width)), 1);
    golomb(zigzag(Math.floor(index / width) - Math.floor(last / width)), 1);
    golomb(waitMs, 8);
    last = index;
  }

  const bytes = Buffer.alloc(HEADER + Math.ceil(bits.length / 8));
  bits.forEach((bit, at) => (bytes[HEADER + (at >> 3)] |= bit << (at & 7)));
  bytes[0] = version;
  bytes.writeUIntLE(bytes.length - HEADER, 1, 3);
  bytes.writeUInt32LE(crc32(bytes.subarray(HEADER), crc32(bytes.subarray(0, 1))), 4);
  return bytes.toString("base64url");
}

/**
 * The layout of a game whose mines are laid.
 * @param {string} text
 */
export function layoutOf(text) {
  const [width, height, ...rest] = Buffer.from(text, "base64url").subarray(HEADER);
  const mark = (/** @type {number} */ bit) => ((rest[bit >> 3] >> (bit & 7)) & 1 ? "*" : ".");
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (__, column) => mark(1 + row * width + column)).join(""),
  );
}
