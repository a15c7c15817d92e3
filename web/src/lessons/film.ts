// Cuts an example into the pictures that are shown one after the other.

import type { Arrow, ExampleStep, LessonExample, LessonFrame, LessonScene, Marks, Square } from "../api/types";

const REACH_MS = 500;
const LOOK_MS = 750;
const MOVE_MS = 600;
const THINK_MS = 1700;
/** More arrows than this make a tangle. */
const MOST_ARROWS = 5;

export interface Shot {
  example: LessonExample;
  scene: LessonScene;
  frame: LessonFrame;
  ms: number;
  hand?: Square;
  selected?: Square;
  /** A move that will be refused. */
  reaching?: Arrow;
  marks?: Marks;
  /** The marks show a good move. */
  advising?: boolean;
  verdict?: "right" | "wrong";
}

const NO_MARKS: Marks = { arrows: [], rings: [], dots: [], crosses: [], regions: null };

const wayOf = ({ step }: ExampleStep): Arrow => ({ from: step.slice(0, 2), to: step.slice(2, 4) });
const isRight = ({ reaction }: ExampleStep) => reaction.outcome === "goes-on" || reaction.outcome === "solved";

/** The task's own arrows warn of a danger only where there is one to escape. */
export const warns = (goal: string) => goal === "rescue" || goal === "protect";

function still(example: LessonExample, scene: LessonScene): Shot {
  const advising = !warns(example.exercise.goal);
  return { example, scene, frame: scene.frame, ms: LOOK_MS, marks: scene.marks, advising };
}

/** The referee's marks, and the move that they speak against. */
function crossedOut(way: Arrow, marks: Marks): Marks {
  const arrows = marks.arrows.length > 0 ? marks.arrows : [way];
  return { ...marks, arrows, crosses: [...new Set([...marks.crosses, way.to])] };
}

function shotsOfMove(before: Shot, step: ExampleStep): Shot[] {
  const { outcome, frames, scene } = step.reaction;
  const way = wayOf(step);
  const picked = { ...before, hand: way.from, selected: way.from };
  const aimed = { ...picked, hand: way.to, ms: REACH_MS };
  const moved = frames.map((frame) => ({ example: before.example, scene, frame, hand: way.to, ms: MOVE_MS }));
  const reached = outcome === "refused" ? [{ ...before, hand: way.to, reaching: way, ms: MOVE_MS }] : moved;
  if (isRight(step)) return [picked, aimed, ...reached];
  const frame = frames.at(-1) ?? before.frame;
  const marks = outcome === "refused" ? crossedOut(way, step.reaction.marks) : step.reaction.marks;
  const blamed: Shot = { example: before.example, scene, frame, marks, verdict: "wrong", ms: THINK_MS };
  return [picked, aimed, ...reached, blamed, before];
}

function shotsOfStep(before: Shot, step: ExampleStep): Shot[] {
  const { input } = before.example.exercise;
  if (input === "answer") return [];
  if (input !== "square") return shotsOfMove(before, step);
  const pointed = { hand: step.step, ms: REACH_MS };
  return [
    { ...before, ...pointed },
    { ...still(before.example, step.reaction.scene), ...pointed },
  ];
}

/** It stays, so it shows the whole way, unless the result has marks of its own. */
function closing({ example, scene }: Shot): Shot {
  const { exercise, steps } = example;
  const own = steps.at(-1)?.reaction.marks;
  const end: Shot = { ...still(example, scene), verdict: "right", ms: THINK_MS };
  if (own && own.arrows.length + own.crosses.length > 0) return { ...end, marks: own, advising: warns(exercise.goal) };
  if (exercise.input === "square" || exercise.input === "answer") return end;
  const arrows = steps.filter(isRight).map(wayOf).slice(-MOST_ARROWS);
  return { ...end, marks: { ...NO_MARKS, arrows }, advising: true };
}

export function filmOf(example: LessonExample): Shot[] {
  const { before, start } = example.exercise;
  let now = still(example, start);
  const leadIn = before ? [{ ...now, frame: { fen: before, last: null, checked: null }, marks: undefined }] : [];
  const shots: Shot[] = [...leadIn, now];
  for (const step of example.steps) {
    shots.push(...shotsOfStep(now, step));
    now = still(example, step.reaction.scene);
  }
  return [...shots, closing(now)];
}
