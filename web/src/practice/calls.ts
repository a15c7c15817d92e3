import { request } from "../api/client";
import type { Difficulty, NextPuzzle, Practice, PuzzleAnswer, PuzzleTry } from "../api/types";
import { endpoints } from "../base/routes";
import { remembered } from "../base/store";

export const difficulty = remembered<Difficulty>("puzzle-difficulty", "easy");

/** The last part of the path that asks for no theme. */
export const MIXED = "mixed";
export const MISTAKES = "mistakes";

export const practiceCalls = {
  progress: () => request<Practice>("GET", endpoints.practice()),
  search: () => request<Practice>("POST", endpoints.practiceSearch()),
  next(theme: string, skip: string[]) {
    const query = { ...(theme !== MIXED && { theme }), difficulty: difficulty.get(), skip: skip.join() };
    return request<NextPuzzle>("GET", endpoints.practiceNext(), { query });
  },
  tryMove: (id: string, body: PuzzleTry) => request<PuzzleAnswer>("POST", endpoints.puzzleTries(id), { body }),
};
