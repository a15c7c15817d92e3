import { useLayoutEffect, useRef } from "preact/hooks";
import type { Direction } from "../api/types";

/** A presenter's remote is a keyboard with two keys: either the page keys, or two arrows. */
const KEYS: Record<string, Direction> = {
  PageUp: "back",
  PageDown: "on",
  ArrowLeft: "back",
  ArrowRight: "on",
  ArrowUp: "back",
  ArrowDown: "on",
  Home: "far-back",
  End: "far-on",
};

/** The page keys step wherever the focus is. The board and the command box have their own use for the others. */
export function useRemote(go: (to: Direction) => void): void {
  const current = useRef(go);
  current.current = go;
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const to = KEYS[event.key];
      const owners = event.key.startsWith("Page") ? "dialog" : "dialog, input, .board";
      const isTaken = event.target instanceof Element && event.target.closest(owners);
      if (!to || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      current.current(to);
    }
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, []);
}
