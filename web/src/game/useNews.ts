import { useEffect, useRef } from "preact/hooks";
import type { Side, View } from "../api/types";
import { SIDES } from "../board/squares";
import { announce } from "../shell/announcer";
import { play, type Sound } from "../shell/sounds";
import { t } from "../shell/words";

function soundOf(view: View, before: View): Sound | null {
  if (view.moves.length > before.moves.length) {
    if (view.check) return "check";
    return view.history.at(-1)?.captured ? "capture" : "move";
  }
  if (view.moves.length < before.moves.length) return "move";
  return view.offer && !before.offer ? "question" : null;
}

function announcePresence(view: View, before: View, own: Side[]): void {
  for (const side of SIDES.filter((other) => !own.includes(other))) {
    const { presence, label: player } = view.players[side];
    const was = before.players[side].presence;
    if (presence && presence !== was) announce(t("presence-of", { player, presence }));
    if (was === "invited" && presence !== was) play("question");
  }
}

/** Sounds and announces each change of the game once. */
export function useNews(view: View, sides: Side[]): void {
  const known = useRef(view);
  useEffect(() => {
    const before = known.current;
    known.current = view;
    announcePresence(view, before, sides);
    if (view.version === before.version) return;
    const sound = soundOf(view, before);
    if (sound) play(sound);
    if (view.verdict && !before.verdict) play("end");
    const moved = view.moves.length > before.moves.length;
    announce(moved && view.last_move, view.notice, view.offer?.text ?? view.status, view.verdict?.text);
  }, [view]);
}
