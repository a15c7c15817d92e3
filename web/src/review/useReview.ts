import { useEffect, useState } from "preact/hooks";
import { type Reply, request } from "../api/client";
import type { ReviewProgress, ReviewView } from "../api/types";
import { useReply } from "../api/useReply";
import { type Endpoint, endpoints, type PageAddress, type Place, pages } from "../base/routes";

/** The server holds each answer for a moment, so this adds only a little. */
const POLL_MS = 150;
const WAITING_POLL_MS = 1000;

/** Where the reviewed game is: among those that were played here, or in the library. */
export interface Source {
  /** The game's own screen. */
  game: PageAddress;
  review: Endpoint;
  pgn: Endpoint;
}

export function sourceOf({ page, id }: Place): Source {
  return page === "libraryReview"
    ? { game: pages.libraryGame(id), review: endpoints.libraryReview(id), pgn: endpoints.libraryReviewPgn(id) }
    : { game: pages.game(id), review: endpoints.gameReview(id), pgn: endpoints.gameReviewPgn(id) };
}

/** Asks again until the review is ready. */
export function useReview({ review }: Source): Reply<ReviewView | ReviewProgress> | null {
  const [round, setRound] = useState(0);
  const reply = useReply(() => request<ReviewView | ReviewProgress>("GET", review), [review, round]);
  useEffect(() => {
    if (!reply?.ok || !("progress" in reply.value)) return;
    const timer = setTimeout(() => setRound((count) => count + 1), reply.value.waiting ? WAITING_POLL_MS : POLL_MS);
    return () => clearTimeout(timer);
  }, [reply]);
  return reply;
}
