import { useEffect, useState } from "preact/hooks";
import { type Reply, request } from "../api/client";
import type { ReviewProgress, ReviewView } from "../api/types";
import { useReply } from "../api/useReply";

/** The server holds each answer for a moment, so this adds only a little. */
const POLL_MS = 150;
const WAITING_POLL_MS = 1000;

/** Where the reviewed game is. */
export interface Source {
  from: "games" | "library";
  id: string;
}

/** From `/review/game/ID` or `/review/library/ID`. */
export function sourceOf(path: string): Source {
  const [, , kind, id = ""] = path.split("/");
  return { from: kind === "library" ? "library" : "games", id };
}

/** The game's own screen. */
export const pageOf = ({ from, id }: Source) => `/${from}/${id}`;

/** Asks again until the review is ready. */
export function useReview({ from, id }: Source): Reply<ReviewView | ReviewProgress> | null {
  const route = `${from}/${id}/review`;
  const [round, setRound] = useState(0);
  const reply = useReply(() => request<ReviewView | ReviewProgress>("GET", route), [route, round]);
  useEffect(() => {
    if (!reply?.ok || !("progress" in reply.value)) return;
    const timer = setTimeout(() => setRound((count) => count + 1), reply.value.waiting ? WAITING_POLL_MS : POLL_MS);
    return () => clearTimeout(timer);
  }, [reply]);
  return reply;
}
