/**
 * Runs in the page. A test taps faster than any person, and the page would take much of that for double taps. So each
 * tap bears a time that is `msBetweenTaps` after the last, however quick or busy the machine is.
 */
export function tapAtLeisure() {
  let now = 0;
  globalThis.msBetweenTaps = 2000;
  const advance = () => {
    now += globalThis.msBetweenTaps;
  };
  addEventListener("pointerdown", advance, true);
  Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => now });
}
