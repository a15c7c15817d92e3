import type { Rules, Side } from "../api/types";
import { remembered, store } from "../base/store";
import { type Placement, readPlacement, START_BOARD, writePlacement } from "../board/placement";

/** The board and the side to move. It has more of a FEN's fields only if they were pasted, and asking never changes it. */
export const setupFen = remembered("referee-setup", `${START_BOARD} w`);
export const refereeChess960 = remembered("referee-chess960", false);
/** For one visit to the referee. */
export const refereeRules = store<Rules>("fide");

export function turnOf(fen: string): Side {
  return fen.split(" ")[1] === "b" ? "black" : "white";
}

/** Whatever was known about castling and the last move lapses with an edit. */
export function setUp(placement: Placement, turn: Side): void {
  setupFen.set(`${writePlacement(placement)} ${turn.charAt(0)}`);
}

/** The same pieces, on a board that is read from its other end. */
export function turnRound(fen: string): void {
  const [board = ""] = fen.split(" ");
  setUp(readPlacement([...board].reverse().join("")), turnOf(fen));
}
