// Screenshots of a made-up Minesweeper, drawn in the page.

import { action } from "./test.js";

/** @typedef {import("@playwright/test").Page} Page */

/** A game with 10 mines. `.` is covered, `F` a flag, and `~` a 2 under the pointer. */
export const STUCK = [
  "00001....",
  "00002....",
  "11001....",
  "F1001~...",
  "220001...",
  ".10112...",
  ".211F....",
  ".........",
  ".........",
];

/**
 * A PNG of `rows` in a window, with cells of 36 pixels from 60 across and 90 down.
 * @param {Page} page
 * @param {string[]} rows
 * @param {string} counter
 */
export async function drawBoard(page, rows, counter = "") {
  const address = await page.evaluate(
    ({ lines, left }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 460, height: 480 });
      const pen = canvas.getContext("2d");
      /** @type {(colour: string, ...box: number[]) => void} */
      const fill = (colour, ...box) => Object.assign(pen, { fillStyle: colour }).fillRect(...box);
      /** @type {(colour: string, text: string, x: number, y: number) => void} */
      const write = (colour, ...rest) =>
        Object.assign(pen, { fillStyle: colour }).fillText(...rest);
      Object.assign(pen, { font: "bold 24px sans-serif", textAlign: "center" });
      fill("#30475e", 0, 0, 460, 480);
      write("#fff", left, 90, 70);
      if (left) write("#fff", "041", 354, 70);
      lines.forEach((row, down) =>
        [...row].forEach((sign, across) => {
          const [x, y] = [60 + 36 * across, 90 + 36 * down];
          fill("#777", x, y, 36, 36);
          fill(".F".includes(sign) ? "#6aa06a" : "#eee8dc", x + 1, y + 1, 34, 34);
          const digit = sign.replace("~", "2");
          const ink = { 1: "#13c", 2: "#171", 3: "#c11" }[digit];
          if (ink) write(ink, digit, x + 18, y + 27);
          if (sign === "~") {
            const pointer = new Path2D(`M${x + 14} ${y + 12}v20l5 -5l9 1z`);
            Object.assign(pen, { fillStyle: "#fff" }).fill(pointer);
            pen.stroke(pointer);
          }
          if (sign !== "F") return;
          fill("#222", x + 12, y + 7, 3, 23);
          pen.fillStyle = "#d21";
          pen.fill(new Path2D(`M${x + 15} ${y + 7}l13 6l-13 6z`));
        }),
      );
      return canvas.toDataURL();
    },
    { lines: rows, left: counter },
  );
  return Buffer.from(address.split(",")[1], "base64");
}

/**
 * @param {Page} page
 * @param {Buffer} buffer
 */
export async function pickPicture(page, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    action(page, "screenshot").click(),
  ]);
  await chooser.setFiles({ name: "shot.png", mimeType: "image/png", buffer });
}
