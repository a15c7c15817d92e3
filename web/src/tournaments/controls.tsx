import type { ComponentChildren } from "preact";
import { locale } from "../base/words";

/** For a table or a list that may have to be scrolled, also by keyboard. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: in Safari the keyboard cannot scroll it otherwise
    <section class="tourney-scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export const day = (milliseconds: number) =>
  new Date(milliseconds).toLocaleDateString(locale(), { dateStyle: "medium" });
