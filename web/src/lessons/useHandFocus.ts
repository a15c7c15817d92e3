import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BOARD, COMMAND_BOX } from "../base/focus";

/** Where a keyboard makes its moves. */
const PLACES = [COMMAND_BOX, BOARD];

/** One of `PLACES`, carried from one exercise to the next. */
export type Hand = RefObject<string | null>;

/** The focus goes to "Next" once an exercise is over, and back to where it was for the next one. */
export function useHandFocus(isOver: boolean, hand: Hand): void {
  useLayoutEffect(() => {
    if (isOver) hand.current = PLACES.find((place) => document.activeElement?.matches(place)) ?? null;
    const wanted = isOver ? '.answers [data-look="primary"]' : (hand.current ?? "h1");
    document.querySelector<HTMLElement>(wanted)?.focus({ preventScroll: true });
  }, [isOver]);
}
