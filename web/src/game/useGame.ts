import { useEffect, useRef, useState } from "preact/hooks";
import { api, STALE, UNREACHABLE } from "../api/client";
import { type Subscription, subscribe } from "../api/live";
import type { Arrow, Marks, Side, View } from "../api/types";
import { useReply } from "../api/useReply";
import { SIDES } from "../board/squares";
import { announce } from "../shell/announcer";
import { play } from "../shell/sounds";
import { language, t } from "../shell/words";

/** Why the last step was not taken. */
export interface Setback {
  text: string;
  marks?: Marks;
  tried?: Arrow;
}

export interface Game {
  view: View;
  /** When the view came, by `performance.now()`. */
  receivedAt: number;
  /** The sides that this device may act for. With none it only watches. */
  sides: Side[];
  connected: boolean;
  setback: Setback | null;
  setSetback(setback: Setback | null): void;
  /** Settles once the answer is in, and tells whether the step was taken. */
  step(side: Side, step: string, tried?: Arrow): Promise<boolean>;
}

/** Null while the game loads; a sentence if it cannot be shown. */
export function useGame(id: string): Game | string | null {
  const seated = useReply(() => api.seats(id), [id]);
  const [latest, setLatest] = useState<{ view: View; receivedAt: number } | null>(null);
  const [connected, setConnected] = useState(true);
  const [setback, setSetback] = useState<(Setback & { version: number }) | null>(null);
  const live = useRef<Subscription | null>(null);

  function receive(view: View) {
    const receivedAt = performance.now();
    setLatest((known) => (known && known.view.version > view.version ? known : { view, receivedAt }));
  }

  useEffect(() => {
    if (!seated?.ok) return;
    const onView = (view: View) => {
      setConnected(true);
      receive(view);
    };
    setSetback(null);
    live.current = subscribe(id, onView, () => setConnected(false));
    return live.current.close;
  }, [id, language.get(), seated?.ok]);

  if (seated && !seated.ok) return seated.failure.error;
  if (!seated || !latest) return connected ? null : t("unreachable");
  const { view } = latest;
  const { seats } = seated.value;

  function showSetback(next: Setback | null, version = view.version) {
    setSetback(next && { ...next, version });
    if (!next) return;
    play("refusal");
    announce(next.text);
  }

  /** Returns the version that the server is at. */
  async function catchUp(): Promise<number> {
    const fresh = await api.view(id);
    if (fresh.ok) receive(fresh.value);
    return fresh.ok ? fresh.value.version : view.version;
  }

  async function step(side: Side, step: string, tried?: Arrow): Promise<boolean> {
    const token = seats[side];
    if (!token) {
      showSetback({ text: t("wait-for", { player: view.players[side].label }) });
      return false;
    }
    const reply = await api.step(id, token, { step, ply: view.moves.length, version: view.version });
    if (reply.ok) {
      receive(reply.value);
    } else if (reply.status === STALE) {
      await catchUp();
    } else if (reply.status === UNREACHABLE) {
      setConnected(false);
      live.current?.reconnect();
    } else {
      const { refused, error } = reply.failure;
      // A wrong claim is refused and still changes the game: its move stands, and the opponent gets time.
      const version = step.startsWith("claim") ? await catchUp() : view.version;
      showSetback({ text: refused?.text ?? error, marks: refused?.marks, tried }, version);
    }
    return reply.ok;
  }

  return {
    ...latest,
    sides: SIDES.filter((side) => seats[side]),
    connected,
    setback: setback?.version === view.version && (connected || view.verdict) ? setback : null,
    setSetback: showSetback,
    step,
  };
}
