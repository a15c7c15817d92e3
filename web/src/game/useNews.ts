import { useEffect, useRef } from "preact/hooks";
import type { View } from "../api/types";
import { announce } from "../shell/announcer";
import { play, type Sound } from "../shell/sounds";

function soundOf(view: View, before: View): Sound | null {
  if (view.moves.length > before.moves.length) {
    if (view.check) return "check";
    return view.history.at(-1)?.captured ? "capture" : "move";
  }
  if (view.moves.length < before.moves.length) return "move";
  return view.offer && !before.offer ? "question" : null;
}

/** Sounds and announces each change of the game once. */
export function useNews(view: View): void {
  const known = useRef(view);
  useEffect(() => {
    const before = known.current;
    known.current = view;
    if (view.version === before.version) return;
    const sound = soundOf(view, before);
    if (sound) play(sound);
    if (view.verdict && !before.verdict) play("end");
    const moved = view.moves.length > before.moves.length;
    announce(moved && view.last_move, view.notice, view.offer?.text ?? view.status, view.verdict?.text);
  }, [view]);
}
