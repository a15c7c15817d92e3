import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../base/announcer";
import { play } from "../base/sounds";
import { t } from "../base/words";

const TICK_MS = 100;

/** Draws the component again every tenth of a second. */
export function useTicking(running: boolean): void {
  const [, redraw] = useState({});
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => redraw({}), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
}

/** Warns once, however often an increment lifts the time above the mark again. */
export function useLowWarning(low: boolean, player: string): void {
  const warned = useRef(false);
  useEffect(() => {
    if (!low || warned.current) return;
    warned.current = true;
    play("low");
    announce(t("time-low", { player }));
  }, [low]);
}
