// The pieces as a box has them: carved in the usual Staunton shapes, or as flat discs with a picture.

import type { Role, Side } from "../api/types";

export type Make = "carved" | "flat";

// Each piece stands on the origin, and up is negative.

const foot = (half: number) =>
  `M${-half + 2} -6C${-half} -15 ${-half * 0.62} -15 ${-half * 0.58} -19H${half * 0.58}C${half * 0.62} -15 ${half} -15 ${half - 2} -6Z`;
const ring = (half: number, bottom: number, height = 4) =>
  `M${-half + 2} ${bottom}a2 ${height / 2} 0 0 1 0 ${-height}H${half - 2}a2 ${height / 2} 0 0 1 0 ${height}Z`;
const stem = (low: number, high: number, top: number) =>
  `M${-low} -19Q${-high} ${(top - 38) / 3} ${-high} ${top}H${high}Q${high} ${(top - 38) / 3} ${low} -19Z`;
const ball = (radius: number, centre: number) =>
  `M${-radius} ${centre}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0Z`;
const base = (half: number) => [foot(half), ring(half, 0, 6)];

/** The parts that are filled, from back to front, and the lines that are cut into them. */
const CARVED: Record<Role, { parts: string[]; cuts?: string }> = {
  king: {
    parts: [
      stem(13, 6.5, -70),
      "M-2.5 -99V-107H-8V-112H-2.5V-118H2.5V-112H8V-107H2.5V-99Z",
      "M-7.5 -77L-13 -96Q0 -104 13 -96L7.5 -77Z",
      ring(11, -74),
      ring(15, -69, 5),
      ...base(24),
    ],
    cuts: "M-12 -94H12",
  },
  queen: {
    parts: [
      stem(12, 6, -62),
      ball(3.5, -99),
      "M-9 -86Q-8 -96 0 -96Q8 -96 9 -86Z",
      "M-6.5 -69Q-7 -80 -15 -93L-8.5 -87L-5.5 -93L0 -86L5.5 -93L8.5 -87L15 -93Q7 -80 6.5 -69Z",
      ring(10, -66),
      ring(14, -61, 5),
      ...base(23),
    ],
  },
  bishop: {
    parts: [
      stem(10.5, 5, -48),
      ball(3.2, -85),
      "M-6 -54C-15 -62 -9 -74 0 -83Q3 -80 5 -77L-1.5 -67L1 -65.5L7 -74C11 -67 13 -60 6 -54Z",
      ring(9, -51),
      ring(13, -47),
      ...base(20),
    ],
  },
  knight: {
    parts: [
      "M-13 -19C-16 -32 -4 -38 -2 -50Q-7 -48 -11 -48L-18 -42Q-24 -43 -23 -50L-11 -67Q-8 -70 -5 -71L-4 -79L2 -72C20 -68 22 -42 13 -19Z",
      ring(14, -17),
      ...base(20),
    ],
    cuts: "M-9 -61h1.2M-21 -46l5 -3M3 -66C14 -61 15 -42 9 -25",
  },
  rook: {
    parts: [stem(13, 10, -48), "M-14 -50V-68H-8V-62H-3V-68H3V-62H8V-68H14V-50Z", ring(15, -47), ...base(21)],
  },
  pawn: { parts: [stem(9.5, 4.5, -35), ball(9.5, -47), ring(11, -34), ...base(17)] },
};

/** All carved pieces have the same scale, so that their heights can be compared. */
export function Figure({ role, make, side = "white" }: { role: Role; make: Make; side?: Side }) {
  if (make === "flat") {
    return (
      <span class="flat" data-side={side}>
        <i data-piece={`${side} ${role}`} />
      </span>
    );
  }
  const { parts, cuts } = CARVED[role];
  return (
    <svg class="carved" data-side={side} viewBox="-27 -121 54 124" aria-hidden="true">
      {parts.map((part) => (
        <path key={part} d={part} />
      ))}
      {cuts && <path d={cuts} fill="none" />}
    </svg>
  );
}

/** The tallest first, with how many each side has. */
export const ARMY: [Role, number][] = [
  ["king", 1],
  ["queen", 1],
  ["bishop", 2],
  ["knight", 2],
  ["rook", 2],
  ["pawn", 8],
];
