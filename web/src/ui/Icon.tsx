import type { IconNode } from "lucide";
import { h } from "preact";
import { Animal, type Portrait } from "../animals/Animal";
import type { Role, Side } from "../api/types";

/** A line drawing, a piece or an animal. */
export type Shape = IconNode | `${Side} ${Role}` | Portrait;

export function Icon({ shape }: { shape: Shape }) {
  if (typeof shape === "string") return <i data-piece={shape} />;
  if (!Array.isArray(shape)) return <Animal {...shape} />;
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
