// Children tap twice, and so does whoever is used to a mouse. The second tap was aimed at what the first one hit, so
// it must not reach what has come under the finger since, nor do a thing again that was wanted once.

import { stop } from "./events";

/** From lifting the finger to putting it down again. Nobody reads a question and answers it in less. */
const DOUBLE_TAP_MS = 700;
/** How far the second tap may stray, in pixels. */
const FINGER_STRAY = 28;
const MOUSE_STRAY = 10;

const CONTROLS = "button, a, label, summary, input, select, textarea, dialog, [role=dialog], [role=gridcell]";
/** A button with words does one thing. Arrows, keys, switches and squares are there to be tapped in a row. */
const SINGLE_USE = ".button:not([data-repeats])";

/** A control as it was when a finger came down near it. */
interface Seen {
  name: string;
  box: DOMRect;
}

interface Tap {
  down: PointerEvent;
  hit: Element | null;
  near: Map<Element, Seen>;
}

const strayOf = ({ pointerType }: PointerEvent) => (pointerType === "mouse" ? MOUSE_STRAY : FINGER_STRAY);
const controlAt = (x: number, y: number) => document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;
const nameOf = (control: Element) => control.getAttribute("title") ?? control.textContent;

function noteTap(down: PointerEvent): Tap {
  const offsets = [-1, 0, 1].map((step) => step * strayOf(down));
  const controls = offsets.flatMap((dx) => offsets.flatMap((dy) => controlAt(down.x + dx, down.y + dy) ?? []));
  const near = new Map(
    controls.map((control) => [control, { name: nameOf(control), box: control.getBoundingClientRect() }]),
  );
  return { down, hit: controlAt(down.x, down.y), near };
}

function isUnmeant(first: Tap, second: PointerEvent): boolean {
  const { x, y } = second;
  const control = controlAt(x, y);
  if (!control || Math.hypot(x - first.down.x, y - first.down.y) > strayOf(second)) return false;
  if (control === first.hit && control.matches(SINGLE_USE)) return true;
  const seen = first.near.get(control);
  if (seen?.name !== nameOf(control)) return true;
  const { left, right, top, bottom } = seen.box;
  const wasElsewhere = x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1;
  return control !== first.hit && wasElsewhere;
}

/** Keeps the second tap of a double one from the whole page, unless it is on a control that stays and may repeat. */
export function ignoreDoubleTaps(): void {
  const held = new Map<number, Tap>();
  let last: (Tap & { liftedAt: number }) | null = null;
  let ignored: number | null = null;

  function onPointerDown(event: PointerEvent) {
    const isSecond = last && event.timeStamp - last.liftedAt < DOUBLE_TAP_MS && isUnmeant(last, event);
    ignored = isSecond ? event.pointerId : null;
    if (isSecond) stop(event);
    else held.set(event.pointerId, noteTap(event));
  }

  function onPointerUp(event: PointerEvent) {
    const tap = held.get(event.pointerId);
    held.delete(event.pointerId);
    if (tap) last = { ...tap, liftedAt: event.timeStamp };
    if (event.pointerId === ignored) stop(event);
  }

  function onPointerCancel(event: PointerEvent) {
    held.delete(event.pointerId);
    ignored = null;
  }

  function onClick(event: MouseEvent) {
    // A keyboard's click has no count.
    if (ignored !== null && event.detail > 0) stop(event);
    ignored = null;
  }

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("pointercancel", onPointerCancel, true);
  addEventListener("click", onClick, true);
}
