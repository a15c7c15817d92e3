/**
 * When the element that has the focus goes away and nothing else takes it, the nearest heading does. Otherwise a
 * keyboard would start again at the top, and a screen reader would fall silent. A heading is the safe place: a stray
 * Enter does nothing there, and no on-screen keyboard opens.
 */
export function keepFocus(): void {
  /** The element that had the focus last, and those around it from the inside out. */
  let trail: Element[] = [];
  addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((part) => part instanceof Element);
  });
  function rescue() {
    if (trail[0]?.isConnected !== false || document.activeElement !== document.body) return;
    // A new screen has no heading while it loads, and gets its turn with a later change.
    for (const around of trail.filter((part) => part.isConnected)) {
      const heading = around.querySelector<HTMLElement>("h1, h2");
      if (!heading) continue;
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
      if (document.activeElement === heading) return;
    }
  }
  new MutationObserver(rescue).observe(document.body, { childList: true, subtree: true });
}

/** Nothing has the focus, or only the heading that caught it. */
export const isFocusAdrift = () => document.activeElement?.matches("body, h1, h2") ?? true;

export const BOARD = '.square[tabindex="0"]';
export const COMMAND_BOX = ".typed input";

/** Goes between the board and the command box that belong together. */
export function crossTo(place: typeof BOARD | typeof COMMAND_BOX, from: Element | null): void {
  from?.closest("dialog, main")?.querySelector<HTMLElement>(place)?.focus();
}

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
