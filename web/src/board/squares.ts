import type { Side, Square } from "../api/types";

export const SIDES: Side[] = ["white", "black"];
export const LINES = [0, 1, 2, 3, 4, 5, 6, 7];
const FILES = "abcdefgh";

/** In squares from the top left corner of the board as it is shown. */
export interface Point {
  x: number;
  y: number;
}

export function opposite(side: Side): Side {
  return side === "white" ? "black" : "white";
}

/** The top left corner of a square, with `near` at the bottom. */
export function cornerOf(square: Square, near: Side): Point {
  const file = FILES.indexOf(square.charAt(0));
  const rank = Number(square.charAt(1)) - 1;
  return near === "white" ? { x: file, y: 7 - rank } : { x: 7 - file, y: rank };
}

/** Null beside the board. */
export function squareAt({ x, y }: Point, near: Side): Square | null {
  if (x < 0 || x >= 8 || y < 0 || y >= 8) return null;
  const across = Math.floor(x);
  const down = Math.floor(y);
  return near === "white" ? `${FILES[across]}${8 - down}` : `${FILES[7 - across]}${down + 1}`;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
