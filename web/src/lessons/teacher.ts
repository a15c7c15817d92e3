import type { Portrait } from "../animals/Animal";
import { REFEREE } from "../animals/cast";
import type { Mood } from "../animals/Face";

/** The referee of the games also gives the lessons. */
export const teacher = (mood: Mood = "calm"): Portrait => ({ species: REFEREE, mood });
