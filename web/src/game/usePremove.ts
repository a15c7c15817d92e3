import { useLayoutEffect, useState } from "preact/hooks";
import type { Arrow } from "../api/types";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { movesAlong } from "../board/useMoves";
import type { Game } from "./useGame";

export interface Premove {
  way: Arrow | null;
  set(way: Arrow | null): void;
}

/** A move that is chosen during the other side's turn, and played the moment their move allows it. */
export function usePremove({ view, sides, step }: Game): Premove {
  const [chosen, choose] = useState<{ way: Arrow; plies: number } | null>(null);
  const plies = view.moves.length;
  const waiting = chosen?.plies === plies && !view.verdict;
  useLayoutEffect(() => {
    if (!chosen || waiting) return;
    choose(null);
    // A takeback can bring the turn too, and is not what the player prepared for.
    if (plies !== chosen.plies + 1 || !sides.includes(view.turn)) return;
    const move = movesAlong(view.legal, chosen.way).find((legal) => (legal.promotion ?? "queen") === "queen");
    if (move) step(view.turn, move.uci);
  });
  return {
    way: waiting ? chosen.way : null,
    set(way) {
      choose(way && { way, plies });
      if (way) announce(t("premove", way));
    },
  };
}
