import { request } from "../api/client";
import type { Difficulty, NextPuzzle, Practice, PuzzleAnswer, PuzzleTry } from "../api/types";
import { remembered } from "../shell/store";

export const difficulty = remembered<Difficulty>("puzzle-difficulty", "easy");

/** The last part of the path that asks for no theme. */
export const MIXED = "mixed";
export const MISTAKES = "mistakes";

export const calls = {
  progress: () => request<Practice>("GET", "practice"),
  search: () => request<Practice>("POST", "practice/search"),
  next(theme: string, skip: string[]) {
    const query = { ...(theme !== MIXED && { theme }), difficulty: difficulty.get(), skip: skip.join() };
    return request<NextPuzzle>("GET", "practice/next", { query });
  },
  tryMove: (id: string, body: PuzzleTry) => request<PuzzleAnswer>("POST", `puzzles/${id}/tries`, { body }),
};
