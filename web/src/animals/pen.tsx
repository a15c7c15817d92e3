// What the animals are drawn with. The sheet is 120 wide and high, and x = 0 is its middle.

import type { ComponentChildren } from "preact";

export const INK = "#3d2a1e";
export const WHITE = "#fffaf0";
export const PINK = "#f7a6a6";

/** An ellipse as a path, so that one kind of shape does for all. */
export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

interface Filled {
  d: string;
  fill: string;
}

/** With an outline. */
export const Part = ({ d, fill }: Filled) => <path d={d} fill={fill} />;

/** Without an outline. */
export const Patch = ({ d, fill }: Filled) => <path d={d} fill={fill} stroke="none" />;

export function Line({ d, colour, width }: { d: string; colour?: string; width?: number }) {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} />;
}

/** Its markings lie under its outline. */
export function Marked({ d, fill, children }: Filled & { children: ComponentChildren }) {
  return (
    <>
      <Patch d={d} fill={fill} />
      {children}
      <Line d={d} />
    </>
  );
}

/** Draws the right half as it is given, and the left as its mirror image. */
export function Pair({ children }: { children: ComponentChildren }) {
  return (
    <>
      <g>{children}</g>
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}
