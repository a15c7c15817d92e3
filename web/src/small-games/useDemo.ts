import { useEffect, useState } from "preact/hooks";
import type { SmallFrame } from "../api/types";
import { play } from "../base/sounds";
import { soundOf } from "./useSmallGame";

/** The winner's moves are announced by an arrow, so they take longer. */
const WHITE_MS = 1100;
const BLACK_MS = 650;

/** Plays the game that shows the goal, once each time that it is `shown`. */
export function useDemo(frames: SmallFrame[], shown: boolean) {
  const [at, setAt] = useState(0);
  const frame = frames[at] as SmallFrame;
  const next = frames[at + 1];
  useEffect(() => {
    if (!shown) return setAt(0);
    if (!next) return;
    const go = () => {
      play(soundOf(next, frame));
      setAt(at + 1);
    };
    const timer = setTimeout(go, frame.turn === "white" ? WHITE_MS : BLACK_MS);
    return () => clearTimeout(timer);
  }, [at, shown]);
  return { frame, coming: frame.turn === "white" ? next?.last : null, again: next ? null : () => setAt(0) };
}
