import { useEffect, useRef, useState } from "preact/hooks";
import type { Endpoint } from "../base/routes";
import { language } from "../base/words";
import { isAnswering, targetOf, transport } from "./client";
import type { Line, Query } from "./transport/transport";

export interface Listener<T> {
  /** The first message on each connection. */
  greeting?: string;
  query?: Query;
  onMessage(value: T): void;
  onLost?(): void;
}

export interface LiveLine {
  connected: boolean;
  /** For when something else shows that the line is dead. */
  giveUp(): void;
}

/** Listens to an endpoint for as long as it is not null. */
export function useLive<T>(endpoint: Endpoint | null, listener: Listener<T>): LiveLine {
  const [connected, setConnected] = useState(true);
  const current = useRef(listener);
  const line = useRef<Line | null>(null);
  current.current = listener;
  useEffect(() => {
    if (!endpoint) return setConnected(true);
    let isLost = false;
    line.current = transport.listen({
      ...targetOf(endpoint, listener.query),
      greeting: listener.greeting,
      onMessage(value) {
        if (isLost) isAnswering.set(true);
        isLost = false;
        setConnected(true);
        current.current.onMessage(value as T);
      },
      onLost() {
        isLost = true;
        setConnected(false);
        current.current.onLost?.();
      },
    });
    return () => {
      line.current?.close();
      line.current = null;
    };
  }, [endpoint, listener.greeting, language.get()]);
  return { connected, giveUp: () => line.current?.giveUp() };
}
