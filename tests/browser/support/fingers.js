// Real touch events, which Playwright itself sends only as taps.

import { painted } from "./test.js";

export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  let places = [];
  async function send(type, points) {
    places = points;
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  return {
    /** Puts a finger on each point. */
    down: (...points) => send("touchStart", points),
    up: () => send("touchEnd", []),
    /** Slides each finger by its own `[across, down]`, a frame at a time. */
    async slide(...offsets) {
      const STEPS = 5;
      for (let step = 0; step < STEPS; step++) {
        const move = ({ x, y }, id) => ({
          x: x + offsets[id][0] / STEPS,
          y: y + offsets[id][1] / STEPS,
        });
        await send("touchMove", places.map(move));
        await painted(page);
      }
    },
  };
}
