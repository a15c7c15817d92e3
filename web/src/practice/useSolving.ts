import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Arrow, Failure, PuzzleAnswer, PuzzleTurn, PuzzleView } from "../api/types";
import { announce } from "../base/announcer";
import { play } from "../base/sounds";
import { tell } from "../coach/remarks";
import { after, type Shown } from "../stage/useProof";
import { practiceCalls } from "./calls";
import { puzzleUnderWay } from "./underWay";

/** How long a position stays before the other side's move follows, so that the move is seen. */
const REPLY_MS = 550;

const SOUNDS = { solved: "end", right: "move", wrong: "refusal" } as const;

interface Progress {
  turn: PuzzleTurn;
  /** The answer to the last legal try. */
  answer?: PuzzleAnswer;
  refusal?: Failure & { tried?: Arrow };
  /** The index of the hint on show. */
  hint?: number;
}

export interface Solving extends Progress {
  shown: Shown;
  /** The board shows the position of `turn`, and takes a move. */
  isOpen: boolean;
  /** All moves of the answer have been shown. */
  isSettled: boolean;
  /** The solver has had a hint or a wrong try. */
  wasHelped: boolean;
  attempt(move: string, tried?: Arrow): Promise<PuzzleAnswer | null>;
  nextHint(): void;
  /** Puts away a refusal, or a wrong try. */
  retry(): void;
}

/** Shows the positions one after the other, and then stays at the last. */
function useFilm(first: Shown[]): [Shown, boolean, (frames: Shown[]) => void] {
  const [frames, setFrames] = useState(first);
  useEffect(() => {
    if (frames.length < 2) return;
    const timer = setTimeout(() => {
      setFrames((now) => (now === frames ? frames.slice(1) : now));
      play("move");
    }, REPLY_MS);
    return () => clearTimeout(timer);
  }, [frames]);
  return [frames[0] as Shown, frames.length === 1, setFrames];
}

/** The position in which the solver is to move. */
const asSet = ({ before, last, checked }: PuzzleTurn): Shown => (last ? after(last) : { fen: before, checked });

export function useSolving(puzzle: PuzzleView, streak: boolean): Solving {
  const [progress, setProgress] = useState<Progress>({ turn: puzzle.turn });
  const { turn, answer, hint } = progress;
  const [shown, isSettled, show] = useFilm(
    turn.last ? [{ fen: turn.before, checked: null }, asSet(turn)] : [asSet(turn)],
  );
  const [memory] = useState(puzzleUnderWay);
  const helped = useRef(memory.get()?.helped ?? false);
  const busy = useRef(false);
  useLayoutEffect(() => {
    memory.set(answer?.outcome === "solved" ? null : { puzzle: { ...puzzle, turn }, helped: helped.current });
  }, [progress]);

  async function attempt(move: string, tried?: Arrow) {
    if (busy.current || answer?.outcome === "solved") return null;
    busy.current = true;
    const reply = await practiceCalls.tryMove(puzzle.id, {
      found: turn.found,
      attempt: move,
      helped: helped.current,
      streak,
    });
    busy.current = false;
    if (!reply.ok) {
      setProgress({ turn, hint, refusal: { ...reply.failure, tried } });
      show([asSet(turn)]);
      play("refusal");
      announce(reply.failure.error);
      return null;
    }
    const { outcome, plies, turn: next } = reply.value;
    helped.current ||= outcome === "wrong";
    setProgress(next ? { turn: next, answer: reply.value } : { turn, hint, answer: reply.value });
    show([...plies.map(after), ...(next ? [asSet(next)] : [])]);
    play(SOUNDS[outcome]);
    tell(reply.value);
    return reply.value;
  }

  function nextHint() {
    const next = Math.min((hint ?? -1) + 1, turn.hints.length - 1);
    helped.current = true;
    setProgress({ turn, hint: next });
    show([asSet(turn)]);
    tell(turn.hints[next]);
  }

  function retry() {
    setProgress({ turn, hint, answer: answer?.outcome === "right" ? answer : undefined });
    show([asSet(turn)]);
  }

  const isOpen = isSettled && (!answer || answer.outcome === "right");
  return { ...progress, shown, isOpen, isSettled, wasHelped: helped.current, attempt, nextHint, retry };
}
