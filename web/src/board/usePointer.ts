import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Side, Square } from "../api/types";
import { distance, type Point, squareAt } from "./squares";

/** What a board reports. A key press is a tap. */
export interface BoardInput {
  canDrag(square: Square): boolean;
  /** A finger has come down. Returning true uses it up: no tap or drag follows. */
  onPress?(square: Square): boolean;
  onTap(square: Square): void;
  /** `to` is null beside the board. */
  onDrop(from: Square, to: Square | null): void;
  onEscape?(): void;
}

export interface Drag {
  from: Square;
  over: Square | null;
}

/** In squares. A child's tap wobbles. */
const DRAG_THRESHOLD = 0.15;

type BoardEvent = TargetedPointerEvent<HTMLElement>;

function pointOf(event: BoardEvent): Point {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  return { x: (8 * (event.clientX - left)) / width, y: (8 * (event.clientY - top)) / height };
}

/** Turns the latest finger, pen or mouse into taps and drags. */
export function usePointer(near: Side, input: BoardInput | undefined) {
  const press = useRef<{ id: number; square: Square; at: Point; lifted: boolean } | null>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  const pressOf = (event: BoardEvent) => (press.current?.id === event.pointerId ? press.current : null);

  function release() {
    press.current = null;
    setDrag(null);
  }

  function onPointerDown(event: BoardEvent) {
    // Any finger may move, since another may be resting. One that comes to rest does not knock a piece out of the hand.
    if (!event.isPrimary && drag && drag.over !== drag.from) return;
    release();
    const at = pointOf(event);
    const square = squareAt(at, near);
    if (!input || !square || event.button !== 0 || input.onPress?.(square)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { id: event.pointerId, square, at, lifted: false };
  }

  function onPointerMove(event: BoardEvent) {
    const held = pressOf(event);
    if (!held || !input?.canDrag(held.square)) return;
    const at = pointOf(event);
    if (!held.lifted && distance(at, held.at) < DRAG_THRESHOLD) return;
    held.lifted = true;
    // The piece follows through CSS, so that nothing is rendered between two squares.
    event.currentTarget.parentElement?.style.setProperty("--drag", `${100 * at.x - 50}%, ${100 * at.y - 50}%`);
    const over = squareAt(at, near);
    if (drag?.over !== over) setDrag({ from: held.square, over });
  }

  function onPointerUp(event: BoardEvent) {
    const held = pressOf(event);
    if (!held) return;
    release();
    const to = squareAt(pointOf(event), near);
    if (held.lifted && input?.canDrag(held.square)) input.onDrop(held.square, to);
    if (!held.lifted && to === held.square) input?.onTap(to);
  }

  const onPointerCancel = (event: BoardEvent) => pressOf(event) && release();
  // A piece can be captured while it is in the hand.
  const carried = drag && input?.canDrag(drag.from) ? drag : null;
  return { drag: carried, handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel } };
}
