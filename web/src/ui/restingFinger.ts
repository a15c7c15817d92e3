import { stop } from "./events";

/** A finger that stays longer is resting too. */
const TAP_MS = 700;

const buttonAt = ({ x, y }: PointerEvent) => document.elementFromPoint(x, y)?.closest("button, a, label, summary");

/** A browser makes no click while another finger is down, as a child's is on a tablet that lies flat. */
export function clickBesideRestingFinger(): void {
  let press: { id: number; at: number; button: Element } | null = null;
  let hasClicked = false;

  function onPointerDown(event: PointerEvent) {
    const button = event.isPrimary ? null : buttonAt(event);
    press = button ? { id: event.pointerId, at: event.timeStamp, button } : null;
    hasClicked = false;
  }

  function onPointerUp(event: PointerEvent) {
    if (press?.id !== event.pointerId || event.timeStamp - press.at > TAP_MS) return;
    if (buttonAt(event) !== press.button) return;
    press.button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
    hasClicked = true;
  }

  /** Should a browser make one after all, the tap still counts once. */
  function onClick(event: MouseEvent) {
    if (hasClicked && event.detail > 0) stop(event);
    hasClicked = false;
  }

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onPointerUp);
  addEventListener("click", onClick, true);
}
