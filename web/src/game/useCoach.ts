import { useEffect, useState } from "preact/hooks";
import type { View } from "../api/types";
import { language } from "../base/words";
import { opposite } from "../board/squares";
import type * as CoachCode from "../coach/coaching";
import { loadSectionWords } from "../shell/language";
import type { Game } from "./useGame";

export type Coaching = CoachCode.Coaching;

let code: typeof CoachCode | undefined;

async function loadCode(): Promise<typeof CoachCode> {
  if (code) return code;
  const [loaded] = await Promise.all([import("../coach/coaching"), loadSectionWords("coach")]);
  code = loaded;
  return code;
}

export const hasComputer = ({ players }: View) => players.white.computer || players.black.computer;

/** Asks for the coach, or sends it away. Nothing if neither can be done just now. */
export function coachStep({ view, sides, step }: Game): (() => void) | undefined {
  const change = view.coach ? "dismiss-coach" : "offer:coach";
  const side = [view.turn, opposite(view.turn)].find((own) => sides.includes(own) && view.steps[own].includes(change));
  return side && (() => step(side, change));
}

/** The coach, while it is at this player's table. Its code and words are fetched when it first comes. */
export function useCoach(game: Game): Coaching | null {
  const { view, sides, connected } = game;
  const [notes, setNotes] = useState<CoachCode.Notes | null>(null);
  const wanted = view.coach && !view.verdict && sides.length > 0;
  useEffect(() => {
    if (!wanted) return setNotes(null);
    const turn = new AbortController();
    // If the code cannot be fetched, the game goes on, and the next move tries again.
    loadCode().then(
      ({ beginTurn }) => beginTurn(game, setNotes, turn.signal),
      () => {},
    );
    return () => turn.abort();
  }, [wanted, view.fen, language.get(), connected]);
  return wanted && code ? code.coaching(game, notes, setNotes) : null;
}
