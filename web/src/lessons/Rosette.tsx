import type { Role } from "../api/types";

const PLEATS = 20;

/** A wavy rim around the point (50, 48). */
const RIM = Array.from({ length: PLEATS + 1 }, (_, index) => {
  const angle = (2 * Math.PI * index) / PLEATS;
  const point = `${(50 + 42 * Math.cos(angle)).toFixed(1)} ${(48 + 42 * Math.sin(angle)).toFixed(1)}`;
  return index === 0 ? `M${point}` : `A8 8 0 0 1 ${point}`;
}).join("");

/** A diploma's piece on a ribbon: bronze for the pawn, silver for the rook, gold for the king. */
export function Rosette({ id }: { id: string }) {
  return (
    <span class="rosette" data-diploma={id}>
      <svg viewBox="0 0 100 124" aria-hidden="true">
        <path class="ribbon" d="M28 70 12 114l17-4 10 13 15-44zM72 70l16 44-17-4-10 13-15-44z" />
        <path class="rim" d={RIM} />
        <circle class="face" cx="50" cy="48" r="33" />
      </svg>
      <i data-piece={`white ${id as Role}`} />
    </span>
  );
}
