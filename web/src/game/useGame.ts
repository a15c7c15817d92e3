import { useEffect, useRef, useState } from "preact/hooks";
import { CONFLICT, NOT_FOUND, type Reply, UNREACHABLE } from "../api/client";
import type { Arrow, Marks, Seated, Seats, Side, View } from "../api/types";
import { useLive } from "../api/useLive";
import { useReply } from "../api/useReply";
import { announce } from "../base/announcer";
import { endpoints } from "../base/routes";
import { play } from "../base/sounds";
import { language, t } from "../base/words";
import { readPlacement, sideOf } from "../board/placement";
import { SIDES } from "../board/squares";
import { useStepsAway } from "../clock/useStepsAway";
import { peopleCalls } from "../people/calls";
import { useMyId } from "../people/room";
import { gameCalls, RECENT, wholeView } from "./calls";

const RESEND_MS = 1000;

/** Why the last step was not taken. */
export interface Setback {
  text: string;
  rule?: string | null;
  marks?: Marks;
  tried?: Arrow;
  /** Whose step it was, if that is known. */
  side?: Side;
}

export interface Game {
  view: View;
  /** When the view came, by `performance.now()`. */
  receivedAt: number;
  /** The sides that this device may act for. With none it only watches. */
  sides: Side[];
  seats: Seats;
  /** The token, if this device holds just one seat. */
  token?: string;
  /** For the other seat, if this device made the game and nobody has come yet. */
  invitation?: string;
  connected: boolean;
  setback: Setback | null;
  setSetback(setback: Setback | null): void;
  /** Settles once the answer is in, and tells whether the step was taken. */
  step(side: Side, step: string, tried?: Arrow): Promise<boolean>;
  checkSeats(): void;
}

export function freeSeat(view: View | undefined): Side | undefined {
  return SIDES.find((side) => view?.players[side].presence === "invited");
}

/** What this device holds of a game. A failure counts only if nothing is known yet, or if the game is gone. */
function useSeats(id: string, seatIsFree: boolean) {
  const [checks, setChecks] = useState(0);
  const known = useRef<Seated | null>(null);
  const reply = useReply(() => peopleCalls.seats(id), [id, useMyId(), seatIsFree, checks]);
  if (reply?.ok) known.current = reply.value;
  const failed = reply && !reply.ok && (!known.current || reply.status === NOT_FOUND);
  return {
    seated: failed ? null : known.current,
    fault: failed ? reply.failure.error : null,
    checkSeats: () => setChecks((count) => count + 1),
  };
}

/** Null while the game loads; a sentence if it cannot be shown. */
export function useGame(id: string): Game | string | null {
  const [latest, setLatest] = useState<{ view: View; receivedAt: number } | null>(null);
  const [setback, setSetback] = useState<(Setback & { version: number }) | null>(null);
  const { seated, fault, checkSeats } = useSeats(id, Boolean(freeSeat(latest?.view)));
  const tokens = SIDES.flatMap((side) => seated?.seats[side] ?? []);
  const token = tokens.length === 1 ? tokens[0] : undefined;
  const left = useRef(false);
  const isAway = useStepsAway(latest?.view);
  const underWay = useRef<{ version: number; reply: Promise<Reply<View>> } | null>(null);
  const line = useLive<View>(seated && endpoints.gameLive(id), {
    greeting: tokens[0] && !isAway ? JSON.stringify({ token: tokens[0] }) : undefined,
    query: RECENT,
    async onMessage(recent) {
      const reply = await wholeView(recent);
      if (reply.ok) receive(reply.value, true);
      else line.giveUp();
    },
    // The line also closes when the game is deleted.
    onLost: checkSeats,
  });
  useEffect(() => setSetback(null), [language.get()]);
  useEffect(
    () => () => {
      left.current = true;
    },
    [],
  );

  /** Presence can change within a version, and only the open line tells such changes in order. */
  function receive(view: View, fromLine = false) {
    const receivedAt = performance.now();
    const isNewer = (known: View) => view.version > known.version || (fromLine && view.version === known.version);
    setLatest((known) => (!known || isNewer(known.view) ? { view, receivedAt } : known));
  }

  if (fault) return fault;
  if (!seated || !latest) return line.connected ? null : t("unreachable");
  const { view } = latest;
  const { seats, invitation } = seated;

  function showSetback(next: Setback | null, version = view.version) {
    setSetback(next && { ...next, version });
    if (!next) return;
    play("refusal");
    announce(next.text);
  }

  async function catchUp(): Promise<View> {
    const fresh = await gameCalls.view(id);
    if (fresh.ok) receive(fresh.value);
    return fresh.ok ? fresh.value : view;
  }

  /** Sends a step until it is answered: with the same ply and version it counts once. */
  async function deliver(seat: string, step: string, tried?: Arrow): Promise<Reply<View>> {
    const send = (version: number) => gameCalls.step(id, seat, { step, ply: view.moves.length, version });
    const isLegalMove = view.legal.some((move) => move.uci === step);
    let reply = await send(view.version);
    if (!reply.ok && reply.status === CONFLICT && isLegalMove) {
      // An offer that crossed this move on the way must not cost the player the move.
      const fresh = await catchUp();
      if (fresh.version === view.version + 1 && fresh.fen === view.fen) reply = await send(fresh.version);
    }
    if (!reply.ok && reply.status === UNREACHABLE) line.giveUp();
    while (!reply.ok && reply.status === UNREACHABLE && (isLegalMove || !tried) && !left.current) {
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
      reply = await send(view.version);
    }
    return reply;
  }

  /** Of two steps from the same position the first must count, though the second may get through sooner. */
  function deliverInTurn(seat: string, step: string, tried?: Arrow): Promise<Reply<View>> {
    const earlier = underWay.current?.version === view.version ? underWay.current.reply : null;
    const send = () => deliver(seat, step, tried);
    const reply = earlier ? earlier.then(send) : send();
    underWay.current = { version: view.version, reply };
    return reply;
  }

  /** Whoever touched a piece is taken for its owner, even out of turn. */
  function toucher(tried?: Arrow): Side | undefined {
    const piece = tried && readPlacement(view.fen).get(tried.from);
    return piece && sideOf(piece);
  }

  async function step(side: Side, step: string, tried?: Arrow): Promise<boolean> {
    const seat = seats[side];
    if (!seat) {
      showSetback({ text: t("wait-for", { player: view.players[side].label }) });
      return false;
    }
    const reply = await deliverInTurn(seat, step, tried);
    if (reply.ok) {
      receive(reply.value);
    } else if (reply.status === CONFLICT) {
      await catchUp();
    } else if (reply.status !== UNREACHABLE) {
      const { refused, error } = reply.failure;
      // A wrong claim is refused and still changes the game: its move stands, and the opponent gets time.
      const { version } = step.startsWith("claim") ? await catchUp() : view;
      const reason = { text: refused?.text ?? error, rule: refused?.rule, marks: refused?.marks };
      showSetback({ ...reason, tried, side: toucher(tried) ?? side }, version);
    }
    return reply.ok;
  }

  return {
    ...latest,
    sides: SIDES.filter((side) => seats[side]),
    seats,
    token,
    invitation: freeSeat(view) && invitation,
    connected: line.connected,
    setback: setback?.version === view.version && (line.connected || view.verdict) ? setback : null,
    setSetback: showSetback,
    step,
    checkSeats,
  };
}
