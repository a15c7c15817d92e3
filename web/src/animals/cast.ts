// Who is who.

import type { PlayerPicture } from "../api/types";
import { t } from "../base/words";
import type { Species } from "./Animal";

export const REFEREE: Species = "owl";

/** "Match me" apes its player. */
export const MATCHER: Species = "monkey";

/** The computer's levels, from 1 to 10. */
const OPPONENTS: PlayerPicture[] = ["chick", "mouse", "frog", "rabbit", "cat", "dog", "fox", "panda", "tiger", "lion"];

export const PICTURES: PlayerPicture[] = [...OPPONENTS, "bear", "pig", "penguin", "koala", "monkey"];

export const animalName = (level: number) => t("animal-name", { level });

export const speciesOf = (level: number): Species => OPPONENTS[level - 1] ?? "lion";

/** A rating is written without a separator for thousands. */
export const aboutRating = (rating: number) => t("about-rating", { rating: String(rating) });
