// Another program's replay, as RAWVF text. A layout is an array of rows of `*` and `.`.

const CELL = 16;

/**
 * A game of left clicks, each at the middle of its cell.
 * @param {string[]} rows
 * @param {[index: number, atMs: number][]} clicks
 * @param {Record<string, string | number>} headers
 */
export function writeRawvf(rows, clicks, headers = {}) {
  const width = rows[0].length;
  const events = clicks.flatMap(([index, atMs]) => {
    const place = [index % width, Math.floor(index / width)].map((at) => at * CELL + CELL / 2);
    return ["lc", "lr"].map((event) => `${(atMs / 1000).toFixed(3)} ${event} (${place.join(" ")})`);
  });
  const fields = Object.entries({ Width: width, Height: rows.length, ...headers });
  const board = rows.map((row) => row.replaceAll(".", "0"));
  return [...fields.map((field) => field.join(": ")), "Board:", ...board, ...events, ""].join("\n");
}
