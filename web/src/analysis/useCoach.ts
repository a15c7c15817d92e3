import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { AnalysisView, BestMoves, ReviewView, Told } from "../api/types";
import { analysisCalls } from "./calls";
import { type Judged, judgedMoves } from "./review/judged";
import { useRestedReply } from "./useRestedReply";
import type { Walk } from "./useWalk";

export type Topic = "best" | "threat" | "practice";

/** What the coach has to say about the position where a walk stands. */
export interface Coach {
  /** The move that led here. */
  judged?: Judged;
  /** While that is being worked out, or if it could not be. */
  judging?: { failure?: string };
  /** What the reader has asked for. */
  topic: Topic | null;
  ask(topic: Topic | null): void;
  best: Reply<BestMoves> | null;
  /** Which of the best moves is explained. */
  chosen: number;
  choose(index: number): void;
  threat: Reply<Told> | null;
  /** White's, if they are known. */
  chances?: number;
}

export function useCoach(view: AnalysisView, walk: Walk, review: ReviewView | null, reviewed: Judged[]): Coach {
  const { id } = view.game;
  const { address, place, node, isPlayed } = walk;
  const [topic, ask] = useState<Topic | null>(null);
  const [chosen, choose] = useState(0);
  useLayoutEffect(() => {
    ask(null);
    choose(0);
  }, [address]);

  const plies = place.moves.length;
  const known = isPlayed ? reviewed[plies - 1] : undefined;
  // Stepping through a game that has no review leaves the word to its own comments.
  const isWanted = Boolean(node.played?.way) && !known && !place.line && (!isPlayed || Boolean(place.tried));
  const question = { at: address, side: view.reader ?? undefined };
  const move = useRestedReply(isWanted && `${view.reader} ${address}`, () => analysisCalls.judgeMove(id, question));
  const best = useRestedReply(topic === "best" && address, () => analysisCalls.bestMoves(id, question));
  const threat = useRestedReply(topic === "threat" && address, () => analysisCalls.threat(id, question));
  const tried = useMemo(() => (move?.ok ? judgedMoves(move.value).at(-1) : undefined), [move]);

  const judged = known ?? tried;
  const advised = best?.ok ? best.value.moves[chosen]?.chances : undefined;
  return {
    ...{ judged, topic, ask, best, chosen, choose, threat },
    judging: isWanted && !tried ? { failure: move?.ok === false ? move.failure.error : undefined } : undefined,
    chances: advised ?? place.line?.chances ?? judged?.chances ?? (isPlayed ? review?.chances[plies] : undefined),
  };
}
