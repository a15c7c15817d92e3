// Who is who.

import type { Species } from "./Animal";

export const REFEREE: Species = "owl";

/** The computer's levels, from 1 to 10. */
const OPPONENTS: Species[] = ["chick", "mouse", "frog", "rabbit", "cat", "dog", "fox", "panda", "tiger", "lion"];

export const speciesOf = (level: number): Species => OPPONENTS[level - 1] ?? "lion";
