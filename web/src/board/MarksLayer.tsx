import type { Arrow, Marks, Side, Square } from "../api/types";
import { cornerOf, distance, type Point } from "./squares";

// In squares.
const TAIL_GAP = 0.3;
const TIP_GAP = 0.2;
const HEAD_LENGTH = 0.36;
const HEAD_HALF_WIDTH = 0.24;
const SHAFT_HALF_WIDTH = 0.075;
const RING_RADIUS = 0.455;
const DOT_RADIUS = 0.15;
const CROSS = "M-.19 -.19L.19 .19M-.19 .19L.19 -.19";

/** An arrow of this length that points right from the origin. */
function arrowOutline(length: number): string {
  const tip = length - TIP_GAP;
  const neck = tip - HEAD_LENGTH;
  const half = (sign: number) => [
    `${TAIL_GAP},${sign * SHAFT_HALF_WIDTH}`,
    `${neck},${sign * SHAFT_HALF_WIDTH}`,
    `${neck},${sign * HEAD_HALF_WIDTH}`,
  ];
  return [...half(-1), `${tip},0`, ...half(1).reverse()].join(" ");
}

/** The referee's drawing. Each kind of mark has a shape of its own, and a pale edge that shows on any square. */
export function MarksLayer({ marks, near }: { marks: Marks; near: Side }) {
  const centre = (square: Square): Point => {
    const { x, y } = cornerOf(square, near);
    return { x: x + 0.5, y: y + 0.5 };
  };
  const at = (square: Square) => `translate(${centre(square).x} ${centre(square).y})`;
  const arrow = ({ from, to }: Arrow) => {
    const tail = centre(from);
    const tip = centre(to);
    const degrees = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
    return (
      <g key={from + to} data-arrow={from + to} transform={`${at(from)} rotate(${degrees})`}>
        <polygon points={arrowOutline(distance(tail, tip))} />
      </g>
    );
  };
  return (
    <svg class="marks" viewBox="0 0 8 8" aria-hidden="true">
      {marks.dots.map((square) => (
        <circle key={`dot ${square}`} data-dot={square} transform={at(square)} r={DOT_RADIUS} />
      ))}
      {marks.rings.map((square) => (
        <g key={`ring ${square}`} data-ring={square} transform={at(square)}>
          <circle class="edge" r={RING_RADIUS} />
          <circle r={RING_RADIUS} />
        </g>
      ))}
      {marks.arrows.map(arrow)}
      {marks.crosses.map((square) => (
        <g key={`cross ${square}`} data-cross={square} transform={at(square)}>
          <path class="edge" d={CROSS} />
          <path d={CROSS} />
        </g>
      ))}
    </svg>
  );
}
