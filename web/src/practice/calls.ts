import { request } from "../api/client";
import type { Difficulty, MyChess, NextPuzzle, Practice, PuzzleAnswer, PuzzleTry, Roster } from "../api/types";
import { endpoints } from "../base/routes";
import { remembered } from "../base/store";

/** How hard the puzzles of a theme are. */
export const difficulty = remembered<Difficulty | "own">("puzzle-level", "own");
/** Until somebody asks for the numbers, there are only stars. */
export const showsRatings = remembered("puzzle-ratings", false);

/** The last part of the path that asks for no theme. */
export const MIXED = "mixed";
export const MISTAKES = "mistakes";
export const DAILY = "daily";
export const STREAK = "streak";

/** Only a theme has a choice. All else is at the solver's own level. */
export function chosenDifficulty(theme: string): Difficulty | null {
  const chosen = difficulty.get();
  return chosen === "own" || [MIXED, MISTAKES, DAILY, STREAK].includes(theme) ? null : chosen;
}

const whose = (player?: string) => ({ query: { ...(player && { player }) } });

export const practiceCalls = {
  progress: () => request<Practice>("GET", endpoints.practice()),
  search: () => request<Practice>("POST", endpoints.practiceSearch()),
  next(theme: string, skip: string[], difficulty = chosenDifficulty(theme)) {
    const query = { ...(theme !== MIXED && { theme }), ...(difficulty && { difficulty }), skip: skip.join() };
    return request<NextPuzzle>("GET", endpoints.practiceNext(), { query });
  },
  tryMove: (id: string, body: PuzzleTry) => request<PuzzleAnswer>("POST", endpoints.puzzleTries(id), { body }),
  myChess: (player?: string) => request<MyChess>("GET", endpoints.myChess(), whose(player)),
  searchForMyChess: (player?: string) => request<MyChess>("POST", endpoints.myChessSearch(), whose(player)),
  roster: () => request<Roster>("GET", endpoints.players()),
};
