/** A stage's stars, one number for each exercise; 0 where it is not solved yet. */
export type Earned = number[];

export const MOST_STARS = 3;

export const total = (earned: Earned) => earned.reduce((sum, stars) => sum + stars, 0);
export const solvedCount = (earned: Earned) => earned.filter(Boolean).length;
export const isComplete = (earned: Earned) => earned.every(Boolean);

/** A stage gets its stars once all its exercises are solved. */
export const rating = (earned: Earned) => (isComplete(earned) ? Math.round(total(earned) / earned.length) : 0);

/** The first exercise from this one on that is not solved, going round; -1 if there is none. */
export function firstOpen(earned: Earned, from = 0): number {
  const ahead = earned.indexOf(0, from);
  return ahead >= 0 ? ahead : earned.indexOf(0);
}
