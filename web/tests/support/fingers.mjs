/** Several fingers on one screen, which Playwright's own touchscreen does not have. A point is `[x, y]`. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  let lastId = 0;

  /** Returns the way to lift that finger. */
  async function rest([x, y]) {
    lastId += 1;
    const finger = { id: lastId, x, y };
    down.set(finger.id, finger);
    await send("touchStart", [...down.values()]);
    return () => {
      down.delete(finger.id);
      return send("touchEnd", [finger]);
    };
  }

  async function tap(point) {
    const lift = await rest(point);
    await lift();
  }

  return { rest, tap };
}

export async function middleOf(part) {
  const { x, y, width, height } = await part.boundingBox();
  return [x + width / 2, y + height / 2];
}
