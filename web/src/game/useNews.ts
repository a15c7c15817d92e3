import { useEffect, useRef } from "preact/hooks";
import type { Side, View } from "../api/types";
import { announce } from "../base/announcer";
import { play, type Sound } from "../base/sounds";
import { t } from "../base/words";
import { spokenPly } from "../board/spoken";
import { opposite, SIDES } from "../board/squares";
import type { Game } from "./useGame";

function soundOf(view: View, before: View): Sound | null {
  if (view.moves.length > before.moves.length) {
    if (view.check) return "check";
    return view.history.at(-1)?.captured ? "capture" : "move";
  }
  if (view.moves.length < before.moves.length) return "move";
  return view.offer && !before.offer ? "question" : null;
}

const seatOf = ([side, other]: Side[]) => side && !other && t("terms-side", { side });

function announcePresence(view: View, before: View, own: Side[]): void {
  for (const side of SIDES.filter((other) => !own.includes(other))) {
    const { presence, label: player } = view.players[side];
    const was = before.players[side].presence;
    if (!presence || presence === was) continue;
    if (was === "invited") play("question");
    // Whoever is on the way to a new seat, or leaves a finished game, has lost no connection.
    if (presence !== "away" || (was !== "invited" && !view.verdict)) announce(t("presence-of", { player, presence }));
    if (was === "invited" && own.length > 0) announce(seatOf(own), view.status);
  }
}

/** A quick reply, or a lost connection, can bring several moves at once. */
function newMoves(view: View, before: View): (string | null)[] {
  const plies = view.history.slice(before.history.length);
  return plies.length > 0 ? [...plies.slice(0, -1).map(spokenPly), view.last_move] : [];
}

function newOffer({ offer, players }: View, before: View, own: Side[]): string | null {
  if (!offer || (offer.by === before.offer?.by && offer.kind === before.offer.kind)) return null;
  const asked = opposite(offer.by);
  const isOwn = own.includes(offer.by) && !own.includes(asked);
  return isOwn ? t("offer-waiting", { player: players[asked].label }) : offer.text;
}

/** What stays as it was, such as an open offer or the verdict, is not said again. */
function announceChange(view: View, before: View, own: Side[]): void {
  const isNewPosition = view.fen !== before.fen;
  const mayClaim = view.claims.length > 0 || view.legal.some((move) => move.claim);
  announce(
    ...newMoves(view, before),
    view.notice,
    (isNewPosition || view.status !== before.status) && view.status,
    !before.verdict && view.verdict?.text,
    isNewPosition && !view.verdict && mayClaim && own.includes(view.turn) && t("claim-open"),
    newOffer(view, before, own),
  );
}

/** Sounds and announces each change of the game once. */
export function useNews({ view, sides, connected, invitation }: Game): void {
  const known = useRef(view);
  const wasConnected = useRef(true);
  useEffect(() => {
    if (view.verdict) announce(view.status, view.verdict.text);
    else if (invitation) announce(`${t("invitation-waiting")}.`, t("invitation-explained"));
    else announce(seatOf(sides), view.last_move, view.status, newOffer(view, { ...view, offer: null }, sides));
  }, []);
  useEffect(() => {
    if (connected !== wasConnected.current) announce(connected ? t("online") : t("offline"));
    wasConnected.current = connected;
  }, [connected]);
  useEffect(() => {
    const before = known.current;
    known.current = view;
    announcePresence(view, before, sides);
    if (view.version === before.version) return;
    const sound = soundOf(view, before);
    if (sound) play(sound);
    if (view.verdict && !before.verdict) play("end");
    announceChange(view, before, sides);
  }, [view]);
}
