import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Shape, Side, Square } from "../api/types";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { squareAt } from "../board/squares";
import type { BoardInput } from "../board/usePointer";
import { shapeInWords } from "./telling";

export const COLOURS = ["green", "red", "yellow", "blue"];

type BoardEvent = TargetedPointerEvent<HTMLElement>;
const RIGHT_BUTTON = 2;

/** Arrows and rings: with the right mouse button at any time, and with a finger or the keys while the pen is up. */
export interface Drawing {
  isOn: boolean;
  setOn(isOn: boolean): void;
  colour: string;
  setColour(colour: string): void;
  /** The saved ones, and the one that is being drawn. */
  shapes: Shape[];
  clear(): void;
  /** For an element round the board. */
  handlers: Record<string, (event: BoardEvent) => void>;
  /** For the board while the pen is up. Only keys reach it: one square, and then another or the same. */
  input: BoardInput;
}

/** As on Lichess. */
function colourOfKeys({ shiftKey, altKey }: BoardEvent): string | undefined {
  return [undefined, "red", "blue", "yellow"][Number(shiftKey) + 2 * Number(altKey)];
}

/** Drawing the same again rubs it out, and drawing it in another colour changes that. */
function toggled(shapes: Shape[], shape: Shape): Shape[] {
  const old = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  const others = shapes.filter((other) => other !== old);
  return old?.colour === shape.colour ? others : [...others, shape];
}

/** The position that is drawn on. */
interface Canvas {
  /** Tells it from the other positions. */
  address: string;
  shapes: Shape[];
  save(shapes: Shape[]): Promise<unknown>;
}

export function useDrawing(canvas: Canvas, near: Side): Drawing {
  const [isOn, setOn] = useState(false);
  const [colour, setColour] = useState("green");
  const [sketch, setSketch] = useState<Shape | null>(null);
  const [unsaved, setUnsaved] = useState<{ at: string; shapes: Shape[] } | null>(null);
  const stroke = useRef<{ pointer: number; shape: Shape } | null>(null);
  useLayoutEffect(() => setSketch(null), [canvas.address, isOn]);
  const shapes = unsaved?.at === canvas.address ? unsaved.shapes : canvas.shapes;

  async function save(next: Shape[]) {
    const mine = { at: canvas.address, shapes: next };
    setUnsaved(mine);
    await canvas.save(next);
    setUnsaved((current) => (current === mine ? null : current));
  }

  function finish(shape: Shape) {
    const next = toggled(shapes, shape);
    setSketch(null);
    announce(next.includes(shape) ? shapeInWords(shape) : t("analysis-rubbed-out"));
    save(next);
  }

  function squareUnder({ currentTarget, clientX, clientY }: BoardEvent): Square | null {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return squareAt({ x: (8 * (clientX - left)) / width, y: (8 * (clientY - top)) / height }, near);
  }

  function onPointerDownCapture(event: BoardEvent) {
    const from = squareUnder(event);
    if (!from || !(isOn || event.button === RIGHT_BUTTON)) return;
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { pointer: event.pointerId, shape: { colour: colourOfKeys(event) ?? colour, from, to: from } };
    setSketch(stroke.current.shape);
  }

  function onPointerMove(event: BoardEvent) {
    const to = squareUnder(event);
    if (stroke.current?.pointer === event.pointerId && to && to !== sketch?.to)
      setSketch({ ...stroke.current.shape, to });
  }

  function lift(event: BoardEvent, to: Square | null) {
    if (stroke.current?.pointer !== event.pointerId) return;
    if (to) finish({ ...stroke.current.shape, to });
    else setSketch(null);
    stroke.current = null;
  }

  function onTap(square: Square) {
    if (sketch) return finish({ ...sketch, to: square });
    setSketch({ colour, from: square, to: square });
    announce(t("analysis-arrow-begun", { from: square }));
  }

  return {
    ...{ isOn, setOn, colour, setColour },
    shapes: sketch ? [...shapes.filter(({ from, to }) => from !== sketch.from || to !== sketch.to), sketch] : shapes,
    clear: () => save([]),
    handlers: {
      onPointerDownCapture,
      onPointerMove,
      onPointerUp: (event) => lift(event, squareUnder(event)),
      onPointerCancel: (event) => lift(event, null),
      onContextMenu: (event) => event.preventDefault(),
    },
    input: { canDrag: () => false, onTap, onDrop() {} },
  };
}
