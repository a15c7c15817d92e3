import { useEffect, useRef, useState } from "preact/hooks";
import type { SheetView } from "../api/types";
import { useReply } from "../api/useReply";
import { useStore } from "../base/store";
import { sheetCalls } from "./calls";
import { type Draft, draft, movesOf } from "./draft";

/** The draft, the cell that is being written, and what the server makes of them. */
export interface SheetState {
  draft: Draft;
  at: number;
  go(cell: number): void;
  /** The latest answer, which is about an earlier draft or cell unless `isFresh`. */
  view: SheetView | null;
  isFresh: boolean;
  failure?: string;
  /** Settles once the answer to the latest change is shown. */
  answered(): Promise<void>;
}

export function useSheet(): SheetState {
  const now = useStore(draft);
  const [wanted, setWanted] = useState(now.cells.length);
  const at = Math.max(0, Math.min(wanted, now.cells.length));
  const question = JSON.stringify([movesOf(now), at]);
  const reply = useReply(async () => {
    const answer = await sheetCalls.show(movesOf(now), at);
    return answer.ok ? { ...answer, value: { question, view: answer.value } } : answer;
  }, [question]);
  const view = useRef<SheetView | null>(null);
  if (reply?.ok) view.current = reply.value.view;
  const isFresh = reply?.ok === true && reply.value.question === question;
  const waiting = useRef<(() => void)[]>([]);
  useEffect(() => {
    if (isFresh || reply?.ok === false) for (const settle of waiting.current.splice(0)) settle();
  }, [reply]);
  return {
    draft: now,
    at,
    go: setWanted,
    view: view.current,
    isFresh,
    failure: reply?.ok === false ? reply.failure.error : undefined,
    answered: () => new Promise((settle) => waiting.current.push(settle)),
  };
}
