/** Keeps an event from the rest of the page, and from the browser. */
export function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
