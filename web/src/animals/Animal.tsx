import { DRAWINGS } from "./drawings";
import { Face, type Mood } from "./Face";
import { INK } from "./pen";

export type Species = keyof typeof DRAWINGS;

export interface Portrait {
  species: Species;
  mood?: Mood;
}

/** A portrait on its own ground, as wide as its place. It is decoration: the name stands beside it. */
export function Animal({ species, mood = "calm" }: Portrait) {
  const { ground, Body, ...features } = DRAWINGS[species];
  return (
    <svg class="animal" viewBox="-60 0 120 120" aria-hidden="true" data-species={species} data-mood={mood}>
      <rect x={-60} width={120} height={120} fill={ground} />
      <g stroke={INK} stroke-width={2.3} stroke-linecap="round" stroke-linejoin="round">
        <Body />
        <Face {...features} mood={mood} />
      </g>
    </svg>
  );
}
