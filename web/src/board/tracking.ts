import type { Square } from "../api/types";
import { type Piece, type Placement, roleOf, sideOf } from "./placement";
import { cornerOf, distance } from "./squares";

/** A piece that keeps its element from one position to the next, so that it glides. */
export interface Tracked {
  id: number;
  piece: Piece;
  square: Square;
  /** It has just left the board, and fades. */
  gone?: boolean;
}

/** Just over a diagonal step. */
const NEIGHBOURING = 1.5;

const apart = (a: Square, b: Square) => distance(cornerOf(a, "white"), cornerOf(b, "white"));

/** Which of the pieces that left their squares has arrived on this one. */
function origin(left: Tracked[], square: Square, piece: Piece): Tracked | undefined {
  const nearest = [...left].sort((a, b) => apart(a.square, square) - apart(b.square, square));
  const isPromotion = (old: Tracked) =>
    sideOf(old.piece) === sideOf(piece) &&
    [old.piece, piece].some((either) => roleOf(either) === "pawn") &&
    apart(old.square, square) < NEIGHBOURING;
  return nearest.find((old) => old.piece === piece) ?? nearest.find(isPromotion);
}

export function track(before: Tracked[], placement: Placement): Tracked[] {
  const present = before.filter((old) => !old.gone);
  const stayed = present.filter((old) => placement.get(old.square) === old.piece);
  let left = present.filter((old) => !stayed.includes(old));
  let nextId = Math.max(0, ...before.map((old) => old.id)) + 1;
  const arrived: Tracked[] = [];
  for (const [square, piece] of placement) {
    if (stayed.some((old) => old.square === square)) continue;
    const source = origin(left, square, piece);
    left = left.filter((old) => old !== source);
    arrived.push({ id: source?.id ?? nextId++, piece, square });
  }
  if (arrived.length + left.length === 0) return before;
  // An element that changes its place in the document loses its transition.
  return [...stayed, ...arrived, ...left.map((old) => ({ ...old, gone: true }))].sort((a, b) => a.id - b.id);
}
