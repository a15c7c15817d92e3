/**
 * Takes the keyboard's focus to an answer that is about to appear, and returns the way back. Somebody who uses a mouse
 * or a finger has no focus to lend.
 */
export function lendFocus(selector: string): () => void {
  const owner = document.activeElement;
  if (!(owner instanceof HTMLElement) || !owner.matches(":focus-visible:not(h1)")) return () => {};
  requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
  return () => owner.focus();
}
