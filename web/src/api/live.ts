import { useEffect, useRef, useState } from "preact/hooks";
import { language } from "../shell/words";
import { address } from "./client";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
/** After this much silence the server is asked whether it is still there. */
const PING_AFTER_MS = 4000;
/** A line that has not answered by then is dead, whatever the browser thinks. */
const ANSWER_WITHIN_MS = 5000;

interface Listener<T> {
  /** The first message on each connection. */
  greeting?: string;
  query?: Record<string, string>;
  onMessage(value: T): void;
  onLost?(): void;
}

/** Hands over each message of a WebSocket, and connects again for as long as it takes. */
function subscribe<T>(route: string, { greeting, query, onMessage, onLost }: Required<Listener<T>>) {
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let wait = FIRST_RETRY_MS;

  function next(step: () => void, ms: number) {
    clearTimeout(timer);
    timer = setTimeout(step, ms);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  function lose() {
    hangUp();
    onLost();
    // Spread out, so that a whole class does not knock at the same instant.
    next(connect, wait * (1 - Math.random() / 2));
    wait = Math.min(2 * wait, LONGEST_RETRY_MS);
  }

  function ping() {
    socket?.send("ping");
    next(lose, ANSWER_WITHIN_MS);
  }

  function connect() {
    hangUp();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + address(route, query));
    socket.onopen = () => greeting && socket?.send(greeting);
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      wait = FIRST_RETRY_MS;
      next(ping, PING_AFTER_MS);
      if (data !== "pong") onMessage(JSON.parse(data));
    };
    next(lose, 2 * ANSWER_WITHIN_MS);
  }

  // A phone that slept has missed moves, and its idea of the clocks is stale.
  const wake = () => document.hidden || connect();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  connect();
  return {
    lose,
    close() {
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      hangUp();
    },
  };
}

export interface LiveLine {
  connected: boolean;
  /** For when something else shows that the line is dead. */
  giveUp(): void;
}

/** Listens to a route for as long as it is not null. */
export function useLive<T>(route: string | null, listener: Listener<T>): LiveLine {
  const [connected, setConnected] = useState(true);
  const current = useRef(listener);
  const line = useRef<ReturnType<typeof subscribe> | null>(null);
  current.current = listener;
  useEffect(() => {
    if (!route) return;
    line.current = subscribe<T>(route, {
      greeting: listener.greeting ?? "",
      query: listener.query ?? {},
      onMessage(value) {
        setConnected(true);
        current.current.onMessage(value);
      },
      onLost() {
        setConnected(false);
        current.current.onLost?.();
      },
    });
    return () => {
      line.current?.close();
      line.current = null;
    };
  }, [route, listener.greeting, language.get()]);
  return { connected, giveUp: () => line.current?.lose() };
}
