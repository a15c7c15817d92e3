import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Arrow, Marks, Side, Square } from "../api/types";
import { Grid } from "./Grid";
import { MarksLayer } from "./MarksLayer";
import { type Placement, readPlacement, sideOf } from "./placement";
import { cornerOf } from "./squares";
import { type Tracked, track } from "./tracking";
import { type BoardInput, usePointer } from "./usePointer";

export interface BoardProps {
  placement: Placement;
  /** The side at the bottom. */
  near: Side;
  /** Turns the far side's pieces towards their player. */
  faceToFace?: boolean;
  last?: Arrow | null;
  checked?: Square | null;
  fallen?: Square | null;
  marks?: Marks | null;
  /** The marks show a good move, not a fault or a danger. */
  advising?: boolean;
  selected?: Square | null;
  targets?: ReadonlyMap<Square, "move" | "capture">;
  /** A piece that is held over another square while its move is judged. */
  reaching?: Arrow | null;
  /** A move that was refused. */
  tried?: Arrow | null;
  /** A move that waits for its turn. */
  premove?: Arrow | null;
  /** What else a screen reader is told about a square. */
  notes?: ReadonlyMap<Square, string>;
  /** The desk says where a piece in the hand can go, so the board does not. */
  deskTellsReach?: boolean;
  input?: BoardInput;
  children?: ComponentChildren;
}

export function placeOn(square: Square, near: Side) {
  const { x, y } = cornerOf(square, near);
  return { transform: `translate(${100 * x}%, ${100 * y}%)` };
}

/** Draws what it is given and reports touches. It knows no rule, and shows boards that no game could reach. */
export function Board(board: BoardProps) {
  const { near, reaching, marks } = board;
  const pointer = usePointer(near, board.input);
  const pieces = useRef<Tracked[]>([]);
  pieces.current = track(pieces.current, board.placement);

  function draw({ id, piece, square, gone }: Tracked) {
    const dragged = !gone && square === pointer.drag?.from;
    const held = !gone && square === reaching?.from ? reaching.to : null;
    return (
      <div
        key={id}
        class="piece"
        style={dragged ? { transform: "translate(var(--drag))" } : placeOn(held ?? square, near)}
        data-on={gone ? undefined : square}
        data-dragged={dragged || undefined}
        data-raised={Boolean(held) || square === board.last?.to || square === board.tried?.from || undefined}
        data-turned={(board.faceToFace && sideOf(piece) !== near) || undefined}
        data-fallen={square === board.fallen || undefined}
      >
        <i data-piece={piece} />
      </div>
    );
  }

  return (
    <div class="board" data-active={Boolean(board.input) || undefined} data-advising={board.advising || undefined}>
      <Grid board={board} pointer={pointer} />
      <div class="pieces" aria-hidden="true">
        {pieces.current.map(draw)}
      </div>
      {marks && <MarksLayer marks={marks} near={near} />}
      {board.children}
    </div>
  );
}

/** A picture of a position. */
export function Diagram({
  fen,
  marks,
  last,
  checked,
  near = "white",
}: { fen: string; near?: BoardProps["near"] } & Pick<BoardProps, "marks" | "last" | "checked">) {
  return (
    <div class="diagram" aria-hidden="true">
      {last &&
        [last.from, last.to].map((square) => <i key={`last ${square}`} class="last" style={placeOn(square, near)} />)}
      {checked && <i class="checked" style={placeOn(checked, near)} />}
      {[...readPlacement(fen)].map(([square, piece]) => (
        <i key={square} data-piece={piece} style={placeOn(square, near)} />
      ))}
      {marks && <MarksLayer marks={marks} near={near} />}
    </div>
  );
}
