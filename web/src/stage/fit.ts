// The desk has a fixed size, so that the board never moves. Here its content is made to fit.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Sizes of the type, tried in turn until the whole sentence shows. */
const SCALES = [1, 0.93, 0.86, 0.8, 0.74];
/** Below this the words get the badge's room too. */
const BADGE_FROM_SCALE = 0.86;

export function fitSentence(card: HTMLElement): void {
  const overflows = () => card.scrollHeight > card.clientHeight;
  for (const [attempt, scale] of [1, ...SCALES].entries()) {
    card.style.setProperty("--fit", String(scale));
    // The first attempt is with a large portrait.
    card.toggleAttribute("data-roomy", attempt === 0);
    card.toggleAttribute("data-tight", scale < BADGE_FROM_SCALE);
    if (!overflows()) break;
  }
  // Whatever still has to be scrolled must be within a keyboard's reach.
  if (overflows()) card.tabIndex = 0;
  else card.removeAttribute("tabindex");
}

/** In a crowded row the spare buttons give way, the last one first, and answers that would be cut get smaller type. */
export function fitActions(row: HTMLElement): void {
  const spares = [...row.querySelectorAll<HTMLElement>("[data-spare]")].reverse();
  for (const spare of spares) spare.hidden = false;
  for (const spare of spares) spare.hidden = row.scrollWidth > row.clientWidth;
  row.removeAttribute("data-crowded");
  const isCut = (label: Element) => label.scrollWidth > label.clientWidth;
  row.toggleAttribute("data-crowded", [...row.querySelectorAll("span")].some(isCut));
}

/** Fits an element again whenever its content, its size or the typeface changes. */
export function useFit(
  box: RefObject<HTMLElement | null>,
  fit: (element: HTMLElement) => void,
  content: unknown[],
): void {
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const refit = () => fit(element);
    refit();
    document.fonts.ready.then(refit);
    const sizes = new ResizeObserver(refit);
    sizes.observe(element, { box: "border-box" });
    return () => sizes.disconnect();
  }, content);
}
