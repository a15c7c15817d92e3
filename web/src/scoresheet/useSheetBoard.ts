import { useEffect, useMemo, useState } from "preact/hooks";
import type { Arrow, AttemptAnswer, Marks, SheetView } from "../api/types";
import { announce } from "../base/announcer";
import type { BoardProps } from "../board/Board";
import { readPlacement } from "../board/placement";
import { spokenPly } from "../board/spoken";
import { useMoves } from "../board/useMoves";
import { refereeCalls } from "../referee/calls";
import { splice } from "./draft";
import { placeOf } from "./rows";
import type { Repairs } from "./useRepairs";
import type { SheetState } from "./useSheet";

const arrowMarks = (arrows: Arrow[]): Marks => ({ arrows, rings: [], crosses: [], dots: [], regions: null });

export interface SheetBoard {
  board: Omit<BoardProps, "near">;
  /** Why the move that was just tried is not allowed. */
  refused: AttemptAnswer | null;
}

/** The position before the current cell, with that cell's move as an arrow. A move on it is written in the cell. */
export function useSheetBoard(sheet: SheetState, view: SheetView, { repair, search }: Repairs): SheetBoard {
  const plies = repair?.plies ?? view.plies;
  const at = Math.min(repair && search ? search.at : sheet.at, plies.length);
  const last = plies[at - 1];
  const { fen, checked } = last ?? view.start;
  const [refusal, setRefusal] = useState<{ view: SheetView; answer: AttemptAnswer; tried: Arrow } | null>(null);
  const refused = refusal?.view === view ? refusal : null;
  useEffect(() => announce(last && spokenPly(last)), [fen]);

  async function attempt(uci: string, tried: Arrow) {
    // The board has yet to catch up with what was typed.
    if (at !== sheet.at) return false;
    const known = sheet.isFresh ? view.legal.find((move) => move.uci === uci) : undefined;
    const reply = known ? null : await refereeCalls.ask({ fen, chess960: sheet.draft.chess960, attempt: uci });
    const answer = reply?.ok ? reply.value.attempt : null;
    const san = (known ?? answer?.played)?.san;
    if (!san) {
      setRefusal(answer ? { view, answer, tried } : null);
      return false;
    }
    splice(at, 1, san);
    sheet.go(at + 1);
    await sheet.answered();
    return true;
  }

  const { input, ...moves } = useMoves({
    placement: useMemo(() => readPlacement(fen), [fen]),
    turn: placeOf(at, { number: view.first_number, side: view.first_side }).side,
    legal: sheet.isFresh ? view.legal : [],
    castlings: view.castlings,
    attempt,
    onSelect: () => setRefusal(null),
  });
  const invented = repair?.changes.find((change) => change.at === at)?.moves;
  const next = plies.slice(at, at + (invented || 1));
  const marks = refused?.answer.marks ?? (next.length > 0 ? arrowMarks(next) : repair ? null : view.fault?.marks);
  const board = {
    ...moves,
    // After a cell that cannot be played, nobody knows the position.
    input: repair || (sheet.isFresh && sheet.at > at) ? undefined : input,
    checked,
    last,
    marks,
    advising: !refused && next.length > 0,
    tried: refused?.tried,
  };
  return { board, refused: refused?.answer ?? null };
}
