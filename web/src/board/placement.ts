import type { LegalMove, Role, Side, Square } from "../api/types";
import { LINES, squareAt } from "./squares";

export type Piece = `${Side} ${Role}`;
export type Placement = ReadonlyMap<Square, Piece>;

export const START_BOARD = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

const LETTERS: Record<Role, string> = { king: "k", queen: "q", rook: "r", bishop: "b", knight: "n", pawn: "p" };
export const ROLES = Object.keys(LETTERS) as Role[];

export const sideOf = (piece: Piece) => piece.split(" ")[0] as Side;
export const roleOf = (piece: Piece) => piece.split(" ")[1] as Role;

/** Where the first field of a FEN puts the pieces. */
export function readPlacement(fen: string): Placement {
  const placement = new Map<Square, Piece>();
  const [board = ""] = fen.split(" ");
  board.split("/").forEach((rank, y) => {
    [...rank.replace(/\d/g, (gap) => " ".repeat(Number(gap)))].forEach((letter, x) => {
      const role = ROLES.find((candidate) => LETTERS[candidate] === letter.toLowerCase());
      const square = squareAt({ x, y }, "white");
      if (role && square) placement.set(square, `${letter === LETTERS[role] ? "black" : "white"} ${role}`);
    });
  });
  return placement;
}

/** The first field of a FEN. */
export function writePlacement(placement: Placement): string {
  const letterAt = (x: number, y: number) => {
    const piece = placement.get(squareAt({ x, y }, "white") ?? "");
    if (!piece) return " ";
    return sideOf(piece) === "white" ? LETTERS[roleOf(piece)].toUpperCase() : LETTERS[roleOf(piece)];
  };
  const ranks = LINES.map((y) => LINES.map((x) => letterAt(x, y)).join(""));
  return ranks.join("/").replace(/ +/g, (gap) => String(gap.length));
}

/** Carries out what the server has said about a legal move, to show it before the answer comes. */
export function withMove(before: Placement, move: LegalMove): Placement {
  const after = new Map(before);
  const piece = before.get(move.from);
  const rook = move.rook && before.get(move.rook.from);
  for (const square of [move.from, move.captures, move.rook?.from]) after.delete(square ?? "");
  if (piece) after.set(move.to, move.promotion ? `${sideOf(piece)} ${move.promotion}` : piece);
  if (move.rook && rook) after.set(move.rook.to, rook);
  return after;
}
