// A game against one of the animals, and which of them comes next.

import { animalName } from "../animals/cast";
import type { Failure, NewGame, Options, Side } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { coachWish } from "../base/settings";
import { t } from "../base/words";
import { startGame } from "./startGame";

/** One of the ten levels, or the animal that matches its player. */
export type AnimalChoice = number | "match";

const LAST_BEGINNERS_LEVEL = 3;

/** The host's engine has no level. */
export function startsWithCoach(level: number | null): boolean {
  const wish = coachWish.get();
  return wish === "beginners" ? level !== null && level <= LAST_BEGINNERS_LEVEL : wish === "always";
}

export function againstAnimal(animal: AnimalChoice, { matching }: Options, side: Side = "black"): NewGame {
  return animal === "match"
    ? { [side]: t("matcher-name"), computer: { side, match_me: true }, coach: startsWithCoach(matching.level) }
    : { [side]: animalName(animal), computer: { side, level: animal }, coach: startsWithCoach(animal) };
}

/** An animal's own rating is that animal. Between two, the coach comes as it would with the stronger one. */
export function againstRating(rating: number, options: Options, side: Side): NewGame {
  const above = options.levels.find((option) => (option.rating ?? rating) >= rating);
  if (above?.rating === rating) return againstAnimal(above.level, options, side);
  return { computer: { side, rating }, coach: startsWithCoach(above?.level ?? null) };
}

/** The id of the game against this animal that waits for the player. */
export function unfinishedWith(animal: AnimalChoice, { unfinished }: Options): string | undefined {
  return unfinished.find(({ level, matched }) => (matched ? "match" : level) === animal)?.id;
}

/** What one tap on an animal does: it goes on with their game, and starts one only if there is none. */
export async function sitDownWith(animal: AnimalChoice, options: Options): Promise<Failure | null> {
  const id = unfinishedWith(animal, options);
  if (!id) return startGame(againstAnimal(animal, options));
  navigate(pages.game(id));
  return null;
}

export function playLabel(level: number, options: Options): string {
  return unfinishedWith(level, options) ? t("animal-go-on", { level }) : t("animal-play", { level });
}

/** The level that should give an even game, or until that is known the one after the highest on the shelf. */
export function nextLevel({ suggestion, beaten, levels }: Options): number {
  return suggestion?.level ?? Math.min(Math.max(0, ...beaten) + 1, levels.length);
}
