import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Sheet } from "../shell/Sheet";
import { PathLink } from "./parts";

const CONFETTI = 18;

/** A screen without a board, before or after a stage or an exam. */
export function Poster({ title, children }: { title: string; children: ComponentChildren }) {
  useLayoutEffect(() => document.querySelector("h1")?.focus({ preventScroll: true }), []);
  return (
    <Sheet title={title} corner={<PathLink />}>
      <div class="poster">{children}</div>
    </Sheet>
  );
}

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i key={index} style={{ "--turn": `${index / CONFETTI}turn` }} />
      ))}
    </div>
  );
}
