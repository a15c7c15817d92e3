// A game against one of the animals, and which of them comes next.

import { animalName } from "../animals/cast";
import type { NewGame, Options, Side } from "../api/types";
import { coachWish } from "../base/settings";

const LAST_BEGINNERS_LEVEL = 3;

/** The host's engine has no level. */
export function startsWithCoach(level: number | null): boolean {
  const wish = coachWish.get();
  return wish === "beginners" ? level !== null && level <= LAST_BEGINNERS_LEVEL : wish === "always";
}

export function againstAnimal(level: number, side: Side = "black"): NewGame {
  return { [side]: animalName(level), computer: { side, level }, coach: startsWithCoach(level) };
}

/** The level that should give an even game, or until that is known the one after the highest on the shelf. */
export function nextLevel({ suggestion, beaten, levels }: Options): number {
  return suggestion?.level ?? Math.min(Math.max(0, ...beaten) + 1, levels.length);
}
