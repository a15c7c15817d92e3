import type { Rules, Side } from "../api/types";
import { remembered } from "../base/store";
import { type Placement, START_BOARD, writePlacement } from "../board/placement";

/** The board and the side to move, or a whole FEN once more is known. */
export const setupFen = remembered("referee", `${START_BOARD} w`);
export const refereeRules = remembered<Rules>("referee-rules", "fide");
export const refereeChess960 = remembered("referee-chess960", false);

/** Whether the FEN was pasted whole, and so leaves nothing to ask about castling and the last move. */
export const pastedWhole = remembered("referee-pasted", false);

export function turnOf(fen: string): Side {
  return fen.split(" ")[1] === "b" ? "black" : "white";
}

/** Whatever was known about castling and the last move lapses with an edit. */
export function setUp(placement: Placement, turn: Side): void {
  pastedWhole.set(false);
  setupFen.set(`${writePlacement(placement)} ${turn.charAt(0)}`);
}
