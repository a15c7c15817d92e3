import { useEffect, useRef, useState } from "preact/hooks";
import type { LessonExercise, LessonFrame, LessonHint, LessonReaction, LessonScene } from "../api/types";
import { announce } from "../base/announcer";
import { play, type Sound } from "../base/sounds";
import { tabMemory } from "../base/tabMemory";
import { language, t } from "../base/words";
import { useMyId } from "../people/room";
import { lessonCalls } from "./calls";

export const LAST_HINT = 3;
/** Long enough to see each move of a line. */
const FRAME_MS = 650;

interface Go {
  /** Null until a step was right. */
  scene: LessonScene | null;
  reaction: LessonReaction | null;
  hint: LessonHint | null;
  trouble: string | null;
  /** The boards that are still to be shown, the present one first. */
  frames: LessonFrame[];
  /** How far the hints have gone for this step. */
  hintLevel: number;
}

const CALM = { reaction: null, hint: null, trouble: null, frames: [] };
const FRESH: Go = { ...CALM, scene: null, hintLevel: 0 };

/** The move that led to the start is played first. */
function begun({ before, start }: LessonExercise): Go {
  return { ...FRESH, frames: before ? [{ fen: before, last: null, checked: null }, start.frame] : [] };
}

function soundOf({ outcome, scene }: LessonReaction, before: LessonScene): Sound {
  if (outcome === "solved") return "end";
  if (outcome !== "goes-on") return "refusal";
  return scene.stars.length < before.stars.length || scene.found.length > before.found.length ? "question" : "move";
}

/** One go at an exercise. The server judges every step and counts the help; this shows the answers. */
export function useExercise(
  stage: string,
  number: number,
  exercise: LessonExercise,
  onEarned: (stars: number) => void,
) {
  const subject = [useMyId(), language.get(), exercise];
  const memory = tabMemory<Pick<Go, "scene" | "hintLevel">>(`exercise.${stage}.${number}`, subject);
  const [go, setGo] = useState(() => {
    const earlier = memory.get();
    return { ...(earlier?.scene?.steps.length ? FRESH : begun(exercise)), ...earlier };
  });
  const latest = useRef(go);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const sceneNow = () => latest.current.scene ?? exercise.start;
  function change(part: Partial<Go>) {
    latest.current = { ...latest.current, ...part };
    setGo(latest.current);
    const { scene, hintLevel, reaction } = latest.current;
    memory.set(reaction?.outcome === "solved" ? null : { scene, hintLevel });
  }

  useEffect(() => {
    if (go.frames.length < 2) return;
    const timer = setTimeout(() => change({ frames: latest.current.frames.slice(1) }), FRAME_MS);
    return () => clearTimeout(timer);
  }, [go.frames]);

  /** Quick taps are judged one after the other, each on the board that the last one left. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = queue.current.then(work);
    queue.current = done;
    return done;
  }

  function fail(trouble: string) {
    change({ ...CALM, trouble });
    announce(trouble);
    return false;
  }

  async function step(text: string): Promise<boolean> {
    const { reaction: last, hintLevel } = latest.current;
    if (last?.outcome === "solved") return true;
    const before = sceneNow();
    const tried = { steps: before.steps, step: text, wrong_tries: 0, hint: 0 };
    const reply = await lessonCalls.step(stage, number, tried);
    if (!reply.ok) return fail(reply.failure.error);
    const reaction = reply.value;
    const { outcome, scene, frames, stars } = reaction;
    const isRight = outcome === "goes-on" || outcome === "solved";
    change({ ...CALM, reaction, scene, frames, hintLevel: isRight ? 0 : hintLevel });
    play(soundOf(reaction, before));
    const afterwards = stars ? t("learn-stars", { count: stars }) : isRight && scene.prompt;
    announce(
      reaction.spoken,
      reaction.headline,
      reaction.text,
      afterwards,
      outcome === "wrong" && frames[0] && t("learn-taken-back"),
    );
    if (stars) onEarned(stars);
    return isRight;
  }

  async function hint() {
    if (latest.current.reaction?.outcome === "solved") return;
    const level = Math.min(latest.current.hintLevel + 1, LAST_HINT);
    const reply = await lessonCalls.hint(stage, number, {
      steps: sceneNow().steps,
      step: "",
      wrong_tries: 0,
      hint: level,
    });
    if (!reply.ok) return fail(reply.failure.error);
    change({ ...CALM, hint: reply.value, hintLevel: level });
    announce(reply.value.text);
  }

  async function restart() {
    change(begun(exercise));
    announce(exercise.task, exercise.start.prompt, exercise.spoken);
  }

  return {
    ...go,
    scene: go.scene ?? exercise.start,
    step: (text: string) => inTurn(() => step(text)),
    askHint: () => inTurn(hint),
    restart: () => inTurn(restart),
    showTask() {
      change(CALM);
      announce(exercise.task, sceneNow().prompt);
    },
    /** Back to the board on which it goes on. A hint stays while its move is made. */
    resume: () => latest.current.reaction?.outcome !== "solved" && change({ ...CALM, hint: latest.current.hint }),
  };
}

export type Exercising = ReturnType<typeof useExercise>;
