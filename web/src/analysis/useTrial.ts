import { useMemo } from "preact/hooks";
import type { Arrow, Verdict } from "../api/types";
import type { BoardProps } from "../board/Board";
import { readPlacement } from "../board/placement";
import { useMoves } from "../board/useMoves";
import { refereeCalls } from "../referee/calls";
import { choicesAt, turnAt } from "./tree";
import type { Edits } from "./useEdits";
import { useRestedReply } from "./useRestedReply";
import type { Walk } from "./useWalk";

/** Trying moves in the position where a walk stands. */
export interface Trial {
  board: Omit<BoardProps, "near">;
  /** If the referee finds that the game is over here. */
  verdict?: Verdict | null;
  /** Takes a move in UCI or as a person types it, and tells whether it was played. */
  attempt(move: string): Promise<boolean>;
}

export function useTrial(walk: Walk, edits: Edits, chess960: boolean): Trial {
  const { fen, checked, played } = walk.node;
  const reply = useRestedReply(fen, () => refereeCalls.ask({ fen, chess960 }));
  const answer = reply?.ok ? reply.value : null;

  async function attempt(move: string, way?: Arrow) {
    const isSaved = (index: number) => walk.nodes[index]?.played?.uci === move && !walk.nodes[index].suggested;
    if (!choicesAt(walk.forks[walk.at]).some(isSaved)) return edits.change({ kind: "play", move }, way);
    walk.goTo({ moves: [...walk.place.moves, move], tried: true });
    return true;
  }

  const moves = useMoves({
    placement: useMemo(() => readPlacement(fen), [fen]),
    turn: turnAt(walk.node),
    legal: answer?.legal ?? [],
    castlings: answer?.castlings,
    attempt,
    onSelect: edits.dismiss,
  });
  const { refused, tried } = edits.setback ?? {};
  const board = { ...moves, checked, last: played?.way, marks: refused?.marks, tried };
  return { board, verdict: answer?.verdict, attempt };
}
