import type { Side } from "../api/types";

/** The number and the side of a sheet's first cell. */
export interface First {
  number: number;
  side: Side;
}

export interface Row {
  number: number;
  /** The indices of White's and Black's cell. The first is -1 if Black begins. */
  cells: [number, number];
}

/** As many rows as `count` cells need. */
export function rowsFor(count: number, first: First): Row[] {
  const skipped = first.side === "black" ? 1 : 0;
  return Array.from({ length: Math.ceil((count + skipped) / 2) }, (_, row) => ({
    number: first.number + row,
    cells: [2 * row - skipped, 2 * row + 1 - skipped],
  }));
}

/** Whose move a cell holds, and its number. */
export function placeOf(cell: number, first: First): First {
  const ply = cell + (first.side === "black" ? 1 : 0);
  return { number: first.number + Math.floor(ply / 2), side: ply % 2 ? "black" : "white" };
}
