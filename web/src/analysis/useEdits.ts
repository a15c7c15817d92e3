import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { AnalysisView, Arrow, Edit, Failure } from "../api/types";
import { announce } from "../base/announcer";
import { play } from "../base/sounds";
import { language, t } from "../base/words";
import { analysisCalls } from "./calls";
import type { Walk } from "./useWalk";

/** Changing what is saved with a game. Each tells whether it was done. */
export interface Edits {
  /** In the position that is shown. `way` is where the hand took a piece. */
  change(edit: Edit, way?: Arrow): Promise<boolean>;
  undo(): Promise<boolean>;
  /** Why the last one was not done. */
  setback: (Failure & { tried?: Arrow }) | null;
  dismiss(): void;
}

export function useEdits(id: string, walk: Walk, onSaved: (view: AnalysisView) => void): Edits {
  const [setback, setSetback] = useState<Edits["setback"]>(null);
  const dismiss = () => setSetback(null);
  useLayoutEffect(dismiss, [walk.address, language.get()]);
  const latest = useRef(walk);
  latest.current = walk;
  // One after the other, so that no answer overtakes a later one.
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  async function send(call: () => Promise<Reply<AnalysisView>>, tried?: Arrow): Promise<string[] | null> {
    const turn = queue.current.then(call);
    queue.current = turn;
    const reply = await turn;
    setSetback(reply.ok ? null : { ...reply.failure, tried });
    if (!reply.ok) {
      play("refusal");
      announce(reply.failure.error);
      return null;
    }
    onSaved(reply.value);
    return reply.value.at?.split(" ").filter(Boolean) ?? [];
  }

  async function change(edit: Edit, way?: Arrow) {
    const at = latest.current.address;
    const moves = await send(() => analysisCalls.edit(id, { at, edit }), way);
    // Somebody who has stepped on meanwhile stays where they are.
    const leadsOn = moves && latest.current.address === at && moves.join(" ") !== at;
    if (leadsOn) latest.current.goTo({ moves, tried: edit.kind === "play" });
    return moves !== null;
  }

  async function undo() {
    const moves = await send(() => analysisCalls.undo(id));
    if (!moves) return false;
    announce(t("analysis-undone"));
    latest.current.goTo({ moves });
    return true;
  }

  return { change, undo, setback, dismiss };
}
