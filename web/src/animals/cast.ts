// Who is who.

import type { PlayerPicture } from "../api/types";
import { t } from "../base/words";
import type { Species } from "./Animal";

export const REFEREE: Species = "owl";

/** The computer's levels, from 1 to 10. */
const OPPONENTS: PlayerPicture[] = ["chick", "mouse", "frog", "rabbit", "cat", "dog", "fox", "panda", "tiger", "lion"];

export const PICTURES: PlayerPicture[] = [...OPPONENTS, "bear", "pig", "penguin", "koala", "monkey"];

export const animalName = (level: number) => t("animal-name", { level });

export const speciesOf = (level: number): Species => OPPONENTS[level - 1] ?? "lion";
