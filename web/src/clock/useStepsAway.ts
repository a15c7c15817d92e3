import { useEffect, useState } from "preact/hooks";
import type { View } from "../api/types";

/** Whether the players of a timed game on this one device have put the page away. They then leave their seats. */
export function useStepsAway(view: View | undefined): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const follow = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  return hidden && Boolean(view?.clock) && view?.players.white.presence === null;
}
