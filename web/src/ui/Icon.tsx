import type { IconNode } from "lucide";
import { h } from "preact";
import type { Role, Side } from "../api/types";

/** A line drawing, or a piece. */
export type Shape = IconNode | `${Side} ${Role}`;

export function Icon({ shape }: { shape: Shape }) {
  if (typeof shape === "string") return <i data-piece={shape} />;
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
