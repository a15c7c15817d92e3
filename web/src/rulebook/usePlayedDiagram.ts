import { useEffect, useRef, useState } from "preact/hooks";
import type { Arrow, PlayedDiagram, Rules } from "../api/types";
import { announce } from "../base/announcer";
import { play } from "../base/sounds";
import { language, t } from "../base/words";
import { playOn } from "./book";

interface Shown {
  played: PlayedDiagram | null;
  /** The move that was refused, if it was made on the board. */
  tried?: Arrow;
  fault?: string;
}

function news({ refused, verdict, text, steps }: PlayedDiagram): string {
  if (refused) return refused.text;
  return steps.length > 0
    ? [text, verdict?.headline, verdict?.text].filter(Boolean).join(" ")
    : t("rulebook-was-reset");
}

/** A rule's diagram as far as it has been played. The server judges every step and keeps none. */
export function usePlayedDiagram(rule: string, rules: Rules) {
  const [shown, setShown] = useState<Shown>({ played: null });
  const taken = useRef<string[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  async function send(steps: string[], tried?: Arrow): Promise<PlayedDiagram | string> {
    const reply = await playOn(rule, { rules, steps });
    if (reply.ok) taken.current = reply.value.steps;
    setShown((before) =>
      reply.ok
        ? { played: reply.value, tried: reply.value.refused ? tried : undefined }
        : { played: before.played, fault: reply.failure.error },
    );
    return reply.ok ? reply.value : reply.failure.error;
  }

  /** One request at a time, since each builds on the steps that the last one took. */
  function inTurn(change: (steps: string[]) => string[], tried?: Arrow): Promise<PlayedDiagram | string> {
    const sent = queue.current.then(() => send(change(taken.current), tried));
    queue.current = sent;
    return sent;
  }

  async function act(change: (steps: string[]) => string[], tried?: Arrow): Promise<boolean> {
    const answer = await inTurn(change, tried);
    const wasTaken = typeof answer !== "string" && !answer.refused;
    play(wasTaken ? "move" : "refusal");
    announce(typeof answer === "string" ? answer : news(answer));
    return wasTaken;
  }

  useEffect(() => void inTurn((steps) => steps), [rules, language.get()]);
  return {
    ...shown,
    step: (step: string, tried?: Arrow) => act((steps) => [...steps, step], tried),
    undo: () => act((steps) => steps.slice(0, -1)),
    reset: () => act(() => []),
    forgetRefusal: () => setShown(({ played }) => ({ played: played && { ...played, refused: null } })),
  };
}
