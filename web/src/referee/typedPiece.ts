import type { Square } from "../api/types";
import type { Piece } from "../board/placement";
import { roleOfLetter } from "../board/spoken";
import { SIDES } from "../board/squares";
import { t } from "../shell/words";

/** Reads "wke1" as the white king on e1, with the letters of the reader's language, and "xe1" as nothing on e1. */
export function readTypedPiece(typed: string): { square: Square; piece?: Piece } | null {
  const [, letters = "", square] = /^(x|\w\w)([a-h][1-8])$/.exec(typed.toLowerCase()) ?? [];
  if (!square) return null;
  if (letters === "x") return { square };
  const side = SIDES.find((side) => t("side", { side }).toLowerCase().startsWith(letters.charAt(0)));
  const role = roleOfLetter(letters.charAt(1));
  return side && role ? { square, piece: `${side} ${role}` } : null;
}
