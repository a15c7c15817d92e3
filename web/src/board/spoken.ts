// The board in words, for a screen reader.

import type { Ply, Role, Square } from "../api/types";
import { oneOf, t } from "../base/words";
import type { BoardProps } from "./Board";
import { type Piece, ROLES, readPlacement, roleOf, sideOf } from "./placement";

export const pieceName = (piece: Piece) => t("piece", { side: sideOf(piece), role: roleOf(piece) });

/** The role that a letter stands for in the reader's language. */
export function roleOfLetter(letter: string): Role | undefined {
  return ROLES.find((role) => t("role-letter", { role }) === letter.toLowerCase());
}

export function squareName(square: Square, { placement, targets, checked, notes, marks }: BoardProps): string {
  const piece = placement.get(square);
  const content = [piece && pieceName(piece), notes?.get(square)].filter(Boolean).join(", ") || t("square-empty");
  if (targets?.has(square)) return t("square-reachable", { square, content });
  if (square === checked) return t("square-checked", { square, content });
  if (marks?.crosses.includes(square)) return t("square-crossed", { square, content });
  const isMarked = marks?.rings.includes(square) || marks?.dots.includes(square);
  return isMarked ? t("square-marked", { square, content }) : t("square", { square, content });
}

/** What the dots show once a piece is picked up. */
export function inHand({ selected, placement, targets }: BoardProps): string | undefined {
  const piece = selected && placement.get(selected);
  if (!piece) return;
  const squares = [...(targets?.keys() ?? [])].sort();
  return t("in-hand", { piece: pieceName(piece), count: squares.length, squares: oneOf(squares) });
}

/** A move of a list. Screen readers make nothing of "Nxe5+". */
export function spokenPly({ side, san, from, to, captured, fen, checked }: Ply): string {
  const arrived = readPlacement(fen).get(to);
  const role = arrived ? roleOf(arrived) : "king";
  const promotes = san.includes("=");
  const castling = /^[O0](-[O0])+/.exec(san)?.[0];
  const parts = [
    castling
      ? t("ply-castles", { side, wing: castling.length > "O-O".length ? "queenside" : "kingside" })
      : t("ply-moves", { side, role: promotes ? "pawn" : role, from, to }),
    captured && t("ply-takes", { role: captured }),
    promotes && t("ply-promotes", { role }),
    checked && (san.endsWith("#") ? t("ply-mates") : t("ply-checks")),
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}
