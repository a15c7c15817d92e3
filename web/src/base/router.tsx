import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { isFocusAdrift } from "./focus";
import type { PageAddress } from "./routes";
import { placeAt } from "./routes";
import { store } from "./store";

/** A static host knows only the offline app's one page, so there the fragment says which screen it is. */
export const currentAddress = () => (IS_OFFLINE_APP ? location.hash : location.pathname);

/** Which screen is shown. */
export const place = store(placeAt(currentAddress()));
const followAddress = () => place.set(placeAt(currentAddress()));
addEventListener("popstate", followAddress);

export function navigate(to: PageAddress, state: object | null = null): void {
  history.pushState(state, "", to);
  followAddress();
  scrollTo(0, 0);
  focusHeading();
}

/** Goes to another part of the same screen. A reload comes back to it, and Back leaves the screen. */
export function moveWithin(to: PageAddress): void {
  history.replaceState(history.state, "", to);
  followAddress();
}

/** A screen reader is told of a new screen as it would be after a page load. */
export function focusHeading(): void {
  const before = document.activeElement;
  requestAnimationFrame(() => {
    // On a slow device a quick Tab comes first, and keeps its place.
    if (document.activeElement !== before && !isFocusAdrift()) return;
    document.querySelector<HTMLElement>("h1")?.focus({ preventScroll: true });
  });
}

/** Takes a secret that has been used out of the address bar and the history. */
export function dropFragment(): void {
  history.replaceState(history.state, "", currentAddress());
}

/** Any other click on a link is the browser's, for a new tab or a download. */
export const isPlainClick = (event: MouseEvent) => !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);

interface LinkProps {
  to: PageAddress;
  class: string;
  label?: string;
  /** It leads to the screen that is shown. */
  isCurrent?: boolean;
  /** Kept with the history's entry, for the screen that it leads to. */
  state?: object;
  children: ComponentChildren;
}

export function Link({ to, label, isCurrent, state, children, class: className }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    navigate(to, state);
  };
  return (
    <a
      href={to}
      class={className}
      aria-label={label}
      title={label}
      aria-current={isCurrent ? "page" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Touchmove` : "Touchmove";
  }, [title]);
}
