// Presses whose times are given, so that two of them are a double press however slow the machine is.

export async function timedPresses(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp;
  return {
    /** The next press happens now. */
    begin: () => void (timestamp = Date.now() / 1000),
    async tap({ x, y }) {
      const touch = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await touch("touchStart", [{ x, y }]);
      await touch("touchEnd", []);
      timestamp += 0.01;
    },
    async enter() {
      const key = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13, timestamp };
      await session.send("Input.dispatchKeyEvent", { type: "keyDown", text: "\r", ...key });
      await session.send("Input.dispatchKeyEvent", { type: "keyUp", ...key });
      timestamp += 0.01;
    },
  };
}

export async function middle(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
