import { useEffect, useRef, useState } from "preact/hooks";
import { CONFLICT, type Reply } from "../api/client";
import type { Arrow, Marks, SmallComputer, SmallFrame, SmallGamePage, SmallGameView, SmallTurn } from "../api/types";
import { announce } from "../base/announcer";
import { play, type Sound } from "../base/sounds";
import { readPlacement } from "../board/placement";
import { smallGameCalls } from "./calls";

/** Long enough to see one's own move, and then the other's. */
const REPLY_AFTER_MS = 850;

/** A hint, or why a step was not taken. */
export interface Remark {
  isHint?: boolean;
  text: string;
  marks?: Marks;
  rule?: string | null;
  tried?: Arrow;
}

export function soundOf(frame: SmallFrame, before: SmallFrame): Sound {
  if (frame.stars.length < before.stars.length) return "star";
  if (frame.checked) return "check";
  return readPlacement(frame.fen).size < readPlacement(before.fen).size ? "capture" : "move";
}

/** Shows only what the application has saved. */
export function useSmallGame({ card, game: saved }: SmallGamePage) {
  const [view, setView] = useState(saved);
  const [remark, setRemark] = useState<Remark | null>(null);
  const busy = useRef(false);
  const left = useRef(false);
  // It comes again in another language.
  useEffect(() => setView(saved), [saved]);
  useEffect(
    () => () => {
      left.current = true;
    },
    [],
  );

  function tell(next: Remark) {
    setRemark(next);
    play(next.isHint ? "question" : "refusal");
    announce(next.text);
  }

  async function show(views: SmallGameView[]) {
    setRemark(null);
    let before = view;
    for (const next of views) {
      if (next !== views[0]) await new Promise((done) => setTimeout(done, REPLY_AFTER_MS));
      if (left.current) return;
      setView(next);
      if (before && next.ply > before.ply) play(soundOf(next.frame, before.frame));
      if (next.ending) play("end");
      announce(next.text);
      before = next;
    }
  }

  /** An answer may have been lost, or another tab may have moved. Tells whether the saved game was another. */
  async function catchUp(): Promise<boolean> {
    const fresh = await smallGameCalls.page(card.id);
    const game = fresh.ok && fresh.value.game;
    if (!game || game.version === view?.version) return false;
    await show([game]);
    return true;
  }

  /** One at a time: a touch during the computer's turn is no move. */
  async function send(call: () => Promise<Reply<SmallTurn>>, tried?: Arrow): Promise<boolean> {
    if (busy.current) return false;
    busy.current = true;
    const reply = await call();
    if (reply.ok && reply.value.refused) tell({ ...reply.value.refused, tried });
    else if (reply.ok) await show(reply.value.views);
    else if (reply.status !== CONFLICT || !(await catchUp())) tell({ text: reply.failure.error });
    busy.current = false;
    return reply.ok;
  }

  const step = (step: string, tried?: Arrow) =>
    send(() => smallGameCalls.step(card.id, { version: view?.version ?? 0, step }), tried);

  async function hint() {
    if (busy.current) return;
    busy.current = true;
    const reply = await smallGameCalls.hint(card.id);
    busy.current = false;
    tell(reply.ok ? { ...reply.value, isHint: true } : { text: reply.failure.error });
  }

  return {
    view,
    remark,
    step,
    hint,
    takeBack: () => step("take-back"),
    start: (computer: SmallComputer | null) => send(() => smallGameCalls.start(card.id, { computer })),
    forgetRemark: () => setRemark(null),
    forgetRefusal: () => setRemark((shown) => (shown?.isHint ? shown : null)),
  };
}

export type SmallGame = ReturnType<typeof useSmallGame>;
