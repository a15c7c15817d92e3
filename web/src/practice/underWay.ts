// A puzzle that is begun comes back after a reload, as far as it was solved and with the help that it took.

import type { PuzzleView } from "../api/types";
import { place } from "../base/router";
import { tabMemory } from "../base/tabMemory";
import { language } from "../base/words";
import { room } from "../people/room";
import { difficulty } from "./calls";

/** Its `turn` is the one that the solver has reached. */
interface Begun {
  puzzle: PuzzleView;
  helped: boolean;
}

export function puzzleUnderWay() {
  return tabMemory<Begun>("puzzle", [room.get()?.me?.id, language.get(), place.get(), difficulty.get()]);
}

/** So many of the latest puzzles do not come again, even if they were skipped. */
const REMEMBERED = 40;

export const withSeen = (seen: string[], puzzle: string) =>
  [...seen.filter((id) => id !== puzzle), puzzle].slice(-REMEMBERED);
