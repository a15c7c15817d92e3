import { useRef, useState } from "preact/hooks";
import type { Endpoint } from "../base/routes";
import { type Changes, withChanges } from "./changes";
import { type Listener, type LiveLine, useLive } from "./useLive";

/** Listens to a view that comes whole once on each connection, and then as its changes. */
export function useLiveChanges<T>(endpoint: Endpoint | null, listener: Listener<T>): LiveLine {
  const last = useRef<T | null>(null);
  return useLive<T | Changes>(endpoint, {
    ...listener,
    query: { changes: "true" },
    onMessage(message) {
      last.current = withChanges(last.current, message);
      listener.onMessage(last.current);
    },
  });
}

/** The latest view, or null until the first has come. */
export function useLiveView<T>(endpoint: Endpoint): { view: T | null; connected: boolean } {
  const [view, setView] = useState<T | null>(null);
  const { connected } = useLive<T>(endpoint, { onMessage: setView });
  return { view, connected };
}
