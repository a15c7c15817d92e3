// A game's result and date as people read them.

import type { LibraryGame } from "../api/types";
import { locale, t } from "../base/words";

const WINNERS: Record<string, string> = { "1-0": "white", "0-1": "black", "1/2-1/2": "draw" };

export const score = ({ result }: LibraryGame) =>
  result === "*" ? "" : result.replaceAll("1/2", "½").replace("-", "–");

export const resultInWords = (game: LibraryGame) =>
  t("library-outcome", { result: WINNERS[game.result] ?? (score(game) ? "other" : "none"), score: score(game) });

export function day({ date }: LibraryGame): string {
  if (!date) return "";
  const [, month, dayOfMonth] = date.split("-");
  const parts = { year: "numeric", month: month && "short", day: dayOfMonth && "numeric", timeZone: "UTC" };
  return new Date(date).toLocaleDateString(locale(), parts as Intl.DateTimeFormatOptions);
}

export const joined = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(" · ");
