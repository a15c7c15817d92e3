import { useState } from "preact/hooks";
import type { Answer, Doubt } from "../api/types";
import { START_BOARD } from "../board/placement";
import { pastedWhole, setupFen } from "./setup";

/** The FEN's field that tells of the last move. */
const enPassantOf = (fen: string) => fen.split(" ")[3];

interface Circumstances {
  /** A move was made on this board, so the last move is known. */
  moved: boolean;
  /** A game is about to start, so later turns matter too. */
  playingOn: boolean;
}

/** The next question back that needs an answer, and the way to give it. None is asked twice. */
export function useDoubts(answer: Answer | null, { moved, playingOn }: Circumstances) {
  const [pastIsKnown] = useState(pastedWhole.get() || setupFen.get().startsWith(`${START_BOARD} w`));
  const [settled, setSettled] = useState<string[]>([]);
  const isOpen = ({ text, otherwise, matters_now }: Doubt) =>
    (matters_now || playingOn) &&
    !settled.includes(text) &&
    !(moved && enPassantOf(otherwise) !== enPassantOf(answer?.fen ?? ""));
  const doubt = pastIsKnown ? undefined : answer?.doubts.find(isOpen);

  function settle(yes: boolean) {
    if (!doubt) return;
    setSettled([...settled, doubt.text]);
    if (yes !== doubt.yes) setupFen.set(doubt.otherwise);
  }
  return { doubt, settle };
}
