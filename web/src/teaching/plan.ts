// The plan for a term. Its sentences are in plan.ftl, by the afternoon's number.

import type { Assignment, WorkTask } from "../api/types";

export type Game = { to: "small-game"; kind: string } | { to: "room" | "drop-in" | "rounds" };

export interface Afternoon {
  /** The board that its sentences are about. */
  fen: string;
  /** Is shown in place of that board. */
  shownLesson?: string;
  lessons: string[];
  /** Of a few easy puzzles that follow the lessons. */
  theme?: string;
  game: Game;
}

const PUZZLES = 5;
const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const small = (kind: string): Game => ({ to: "small-game", kind });

export const PLAN: Afternoon[] = [
  { fen: "8/8/3p4/8/3R4/8/8/5B2 w - - 0 1", lessons: ["rook", "bishop"], game: small("rook-stars") },
  { fen: "8/8/8/3pp3/4P3/8/1P6/6Q1 w - - 0 1", lessons: ["queen", "pawn"], game: small("pawn-war") },
  { fen: "8/8/8/2PPP3/2PNP3/2PPP3/6K1/8 w - - 0 1", lessons: ["knight", "king"], game: small("knight-stars") },
  {
    fen: "8/8/2p5/3n4/8/8/8/b2R4 w - - 0 1",
    lessons: ["capturing", "protecting", "worth"],
    game: small("queen-and-pawns"),
  },
  { fen: START, lessons: ["board", "setup"], game: small("first-capture") },
  { fen: "4r1k1/8/8/1B6/8/8/7P/4K3 w - - 0 1", lessons: ["check", "ways-out"], game: small("first-check") },
  { fen: "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", lessons: ["mate-in-one"], theme: "mate-in-1", game: small("growing-2") },
  {
    fen: "8/1P4k1/8/3pP3/8/8/8/R3K2R w KQ d6 0 1",
    lessons: ["castling", "promotion", "en-passant"],
    game: { to: "room" },
  },
  { fen: "7k/5K2/8/6Q1/8/8/8/8 w - - 0 1", lessons: ["stalemate", "ladder"], game: { to: "room" } },
  {
    fen: "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3",
    lessons: ["opening", "scholars-mate"],
    game: { to: "drop-in" },
  },
  {
    fen: "r3k3/8/8/3N4/8/8/4P3/4K3 w - - 0 1",
    lessons: ["loose-pieces", "fork"],
    theme: "hanging-piece",
    game: { to: "drop-in" },
  },
  { fen: START, shownLesson: "manners", lessons: ["manners"], game: { to: "rounds" } },
];

export function tasksOf({ lessons, theme }: Afternoon): WorkTask[] {
  const tasks: WorkTask[] = lessons.map((lesson) => ({ kind: "lesson", lesson }));
  return theme ? [...tasks, { kind: "puzzles", theme, difficulty: "easy", count: PUZZLES }] : tasks;
}

/** Whether all its lessons are set for this class, or for everybody. Nothing else is kept of the plan. */
export function isSet({ lessons }: Afternoon, assignments: Assignment[], className?: string): boolean {
  const theirs = assignments.filter(({ to }) => to === "everybody" || ("class" in to && to.class === className));
  return lessons.every((id) => theirs.some(({ task }) => task.kind === "lesson" && task.lesson === id));
}
