/** Case, spaces and punctuation do not count: "takeback" names "Take back". */
const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The desk's button that a typed text names. A name may be typed up to its comma or bracket, as in "Yes, resign". */
export function namedButton(typed: string, box: Element | null): HTMLElement | undefined {
  const buttons = box?.parentElement?.querySelectorAll<HTMLElement>(".desk .actions button") ?? [];
  const names = ({ textContent: name }: HTMLElement) => [name, name.replace(/[,(].*/, "")].map(bare);
  return bare(typed) ? [...buttons].find((button) => names(button).includes(bare(typed))) : undefined;
}
