import { Hand } from "lucide";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Answer, Arrow, Marks } from "../api/types";
import { announce } from "../base/announcer";
import { play } from "../base/sounds";
import { language } from "../base/words";
import type { BoardProps } from "../board/Board";
import { readPlacement } from "../board/placement";
import { useMoves } from "../board/useMoves";
import { refereeCalls } from "../referee/calls";
import { trouble } from "../referee/scenes";
import type { Sentence } from "../stage/Desk";
import { turnAt } from "./tree";
import type { Walk } from "./useWalk";

/** So that holding a key down does not ask about every position on the way. */
const REST_MS = 150;

type Refusal = Sentence & { marks?: Marks; tried?: Arrow };

/** Trying moves in the position where a walk stands. */
export interface Trial {
  board: Omit<BoardProps, "near">;
  /** What the referee says of this position, once that is known. */
  answer: Answer | null;
  refusal: Refusal | null;
  dismiss(): void;
  /** Takes a move in UCI or as a person types it, and tells whether it was played. */
  attempt(move: string): Promise<boolean>;
}

function useAnswer(fen: string, chess960: boolean): Answer | null {
  const [known, setKnown] = useState<{ fen: string; answer: Answer } | null>(null);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const reply = await refereeCalls.ask({ fen, chess960 });
      if (wanted && reply.ok) setKnown({ fen, answer: reply.value });
    }, REST_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [fen, language.get()]);
  return known?.fen === fen ? known.answer : null;
}

export function useTrial(walk: Walk, chess960: boolean): Trial {
  const { fen, checked, played } = walk.node;
  const answer = useAnswer(fen, chess960);
  const [refused, setRefused] = useState<{ at: number; refusal: Refusal } | null>(null);
  const dismiss = () => setRefused(null);
  useLayoutEffect(dismiss, [walk.at, language.get()]);
  const latest = useRef(walk);
  latest.current = walk;

  async function attempt(move: string, tried?: Arrow) {
    const reply = await refereeCalls.ask({ fen, chess960, attempt: move });
    // The answer is of no use to somebody who has stepped on meanwhile.
    if (latest.current.at !== walk.at) return false;
    const judged = reply.ok ? reply.value.attempt : null;
    if (judged?.played) {
      latest.current.play(judged.played, judged.text);
      return true;
    }
    const refusal: Refusal = judged
      ? { tone: "refusal", icon: Hand, ...judged, tried }
      : trouble(reply.ok ? reply.value.text : reply.failure.error);
    setRefused({ at: walk.at, refusal });
    play("refusal");
    announce(refusal.text);
    return false;
  }

  const refusal = refused?.at === walk.at ? refused.refusal : null;
  const placement = useMemo(() => readPlacement(fen), [fen]);
  const moves = useMoves({
    placement,
    turn: turnAt(walk.node),
    legal: answer?.legal ?? [],
    attempt,
    onSelect: dismiss,
  });
  const board = { ...moves, checked, last: played?.way, marks: refusal?.marks, tried: refusal?.tried };
  return { board, answer, refusal, dismiss, attempt };
}
