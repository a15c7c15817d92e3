import { useEffect, useState } from "preact/hooks";
import { type Reply, request } from "../../api/client";
import type { ReviewProgress, ReviewView } from "../../api/types";
import { useReply } from "../../api/useReply";
import { endpoints, type Place } from "../../base/routes";
import { useStore } from "../../base/store";
import { changes } from "../../library/state";

/** The server holds each answer for a moment, so this adds only a little. */
const POLL_MS = 150;
const WAITING_POLL_MS = 1000;

type Answer = ReviewView | ReviewProgress | null;

/** A game's review, as far as it is. */
export interface Reviewing {
  isWanted: boolean;
  review: ReviewView | null;
  progress: ReviewProgress | null;
  failure?: string;
}

async function ask({ page, id }: Place): Promise<Reply<Answer>> {
  if (page === "libraryGame") return { ok: true, value: null };
  return request<Answer>("GET", page === "gameReview" ? endpoints.gameReview(id) : endpoints.libraryReview(id));
}

/** Asks again until the review is ready, if the address is that of one. */
export function useReview(place: Place): Reviewing {
  const [round, setRound] = useState(0);
  const reply = useReply(() => ask(place), [place.page, round, useStore(changes)]);
  const answer = reply?.ok ? reply.value : null;
  const progress = answer && "progress" in answer ? answer : null;
  useEffect(() => {
    if (!progress) return;
    const timer = setTimeout(() => setRound((count) => count + 1), progress.waiting ? WAITING_POLL_MS : POLL_MS);
    return () => clearTimeout(timer);
  }, [reply]);
  return {
    isWanted: place.page !== "libraryGame",
    review: answer && !("progress" in answer) ? answer : null,
    progress,
    failure: reply?.ok === false ? reply.failure.error : undefined,
  };
}
