// The clock for a wooden board. Time is an argument, and a clock is plain data, so that it can be saved.

import type { BySide, ClockRequest, Side } from "../api/types";
import { opposite } from "../board/squares";
import { countDown, type Reading } from "./time";

export interface ChessClock {
  stage: "ready" | "running" | "paused";
  turn: Side;
  /** When `leftMs` and `delayLeftMs` were true. */
  since: number;
  leftMs: BySide<number>;
  delayLeftMs: number;
  moves: BySide<number>;
  lowMs: BySide<number>;
  incrementMs: number;
  delayMs: number;
}

const LOW_SHARE = 0.1;
const LOW_AT_MOST_MS = 60_000;

export function newClock(control: ClockRequest): ChessClock {
  const white = 1000 * (control.white_seconds ?? control.seconds);
  const black = 1000 * (control.black_seconds ?? control.seconds);
  const low = (ms: number) => Math.min(LOW_SHARE * ms, LOW_AT_MOST_MS);
  return {
    stage: "ready",
    turn: "white",
    since: 0,
    leftMs: { white, black },
    delayLeftMs: 0,
    moves: { white: 0, black: 0 },
    lowMs: { white: low(white), black: low(black) },
    incrementMs: 1000 * (control.increment ?? 0),
    delayMs: 1000 * (control.delay ?? 0),
  };
}

export function read(clock: ChessClock, side: Side, now: number): Reading {
  if (side !== clock.turn) return { leftMs: clock.leftMs[side], delayMs: 0 };
  const elapsed = clock.stage === "running" ? now - clock.since : 0;
  return countDown({ leftMs: clock.leftMs[side], delayMs: clock.delayLeftMs }, elapsed);
}

export function flagged(clock: ChessClock, now: number): Side | null {
  return read(clock, clock.turn, now).leftMs === 0 ? clock.turn : null;
}

/** A player presses their own side, which starts the other's time. Black's first press only starts the game. */
export function press(clock: ChessClock, side: Side, now: number): ChessClock {
  const passed: ChessClock = {
    ...clock,
    stage: "running",
    turn: opposite(side),
    since: now,
    delayLeftMs: clock.delayMs,
  };
  if (clock.stage === "ready" && side === "black") return passed;
  if (clock.stage === "paused" || side !== clock.turn || flagged(clock, now)) return clock;
  return {
    ...passed,
    leftMs: { ...clock.leftMs, [side]: read(clock, side, now).leftMs + clock.incrementMs },
    moves: { ...clock.moves, [side]: clock.moves[side] + 1 },
  };
}

export function pause(clock: ChessClock, now: number): ChessClock {
  if (clock.stage !== "running" || flagged(clock, now)) return clock;
  const { leftMs, delayMs } = read(clock, clock.turn, now);
  return { ...clock, stage: "paused", leftMs: { ...clock.leftMs, [clock.turn]: leftMs }, delayLeftMs: delayMs };
}

/** Goes on after a pause, or starts White's time. */
export function start(clock: ChessClock, now: number): ChessClock {
  if (clock.stage === "ready") return press(clock, "black", now);
  return clock.stage === "paused" ? { ...clock, stage: "running", since: now } : clock;
}
