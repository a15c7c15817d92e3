import { address } from "./client";
import type { View } from "./types";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

export interface Subscription {
  /** For a connection that may have died unnoticed. */
  reconnect(): void;
  close(): void;
}

/** Hands over each view of a game, and connects again for as long as it takes. */
export function subscribe(id: string, onView: (view: View) => void, onLost: () => void): Subscription {
  let socket: WebSocket | undefined;
  let retry: number | undefined;
  let wait = FIRST_RETRY_MS;

  function hangUp() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  function connect() {
    hangUp();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + address(`games/${id}/live`));
    socket.onmessage = (message) => {
      wait = FIRST_RETRY_MS;
      onView(JSON.parse(message.data));
    };
    socket.onclose = () => {
      onLost();
      retry = setTimeout(connect, wait);
      wait = Math.min(2 * wait, LONGEST_RETRY_MS);
    };
  }

  // A phone that slept has missed moves, and its idea of the clocks is stale.
  const wake = () => document.hidden || connect();
  document.addEventListener("visibilitychange", wake);
  connect();
  return {
    reconnect: connect,
    close() {
      document.removeEventListener("visibilitychange", wake);
      hangUp();
    },
  };
}
