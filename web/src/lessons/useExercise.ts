import { useEffect, useRef, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { LessonExercise, LessonFrame, LessonHint, LessonReaction, LessonScene, LessonTry } from "../api/types";
import { announce } from "../base/announcer";
import { play, type Sound } from "../base/sounds";
import { tabMemory } from "../base/tabMemory";
import { language, t } from "../base/words";
import { useMyId } from "../people/room";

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
  /** The steps that were wrong, so that an answer that has been tried shows it. */
  missed: string[];
}

const CALM = { reaction: null, hint: null, trouble: null, frames: [] };
const FRESH: Go = { ...CALM, scene: null, hintLevel: 0, missed: [] };

/** The move that led to the start is played first. */
function begun({ before, start }: LessonExercise): Go {
  return { ...FRESH, frames: before ? [{ fen: before, last: null, checked: null }, start.frame] : [] };
}

function soundOf({ outcome, scene }: LessonReaction, before: LessonScene): Sound {
  if (outcome === "solved") return "end";
  if (outcome !== "goes-on") return "refusal";
  return scene.stars.length < before.stars.length || scene.found.length > before.found.length ? "question" : "move";
}

/** Who judges an exercise. */
interface Teacher {
  send(tried: LessonTry): Promise<Reply<LessonReaction>>;
  hint?(tried: LessonTry): Promise<Reply<LessonHint>>;
  onEarned?(stars: number): void;
  /** A wrong try ends it. */
  isFinal?: boolean;
}

/** One go at an exercise. The server judges every step and counts the help; this shows the answers. */
export function useExercise(name: string, exercise: LessonExercise, teacher: Teacher) {
  const ends = (reaction: LessonReaction | null) =>
    reaction?.outcome === "solved" || Boolean(teacher.isFinal && reaction?.outcome === "wrong");
  const subject = [useMyId(), language.get(), exercise];
  const memory = tabMemory<Pick<Go, "scene" | "hintLevel">>(name, subject);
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
    memory.set(ends(reaction) ? null : { scene, hintLevel });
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
    if (ends(last)) return true;
    const before = sceneNow();
    // The second half of a double tap.
    if (exercise.input === "square" && before.steps.at(-1) === text && before.found.length > 0) return true;
    const tried = { steps: before.steps, step: text, deal: exercise.deal ?? 0, wrong_tries: 0, hint: 0 };
    const reply = await teacher.send(tried);
    if (!reply.ok) return fail(reply.failure.error);
    const reaction = reply.value;
    const { outcome, scene, frames, stars } = reaction;
    const isRight = outcome === "goes-on" || outcome === "solved";
    const missed = outcome === "wrong" ? [...latest.current.missed, text] : latest.current.missed;
    change({ ...CALM, reaction, scene, frames, missed, hintLevel: isRight ? 0 : hintLevel });
    play(soundOf(reaction, before));
    const afterwards = stars ? t("learn-stars", { count: stars }) : isRight && scene.prompt;
    announce(
      reaction.spoken,
      reaction.headline,
      reaction.text,
      afterwards,
      outcome === "wrong" && frames[0] && t("learn-taken-back"),
    );
    if (stars) teacher.onEarned?.(stars);
    return isRight;
  }

  async function hint() {
    if (!teacher.hint || ends(latest.current.reaction)) return;
    const level = Math.min(latest.current.hintLevel + 1, LAST_HINT);
    const reply = await teacher.hint({
      steps: sceneNow().steps,
      step: "",
      deal: exercise.deal ?? 0,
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
    isOver: ends(go.reaction),
    step: (text: string) => inTurn(() => step(text)),
    askHint: () => inTurn(hint),
    restart: () => inTurn(restart),
    showTask() {
      change(CALM);
      announce(exercise.task, sceneNow().prompt);
    },
    /** Back to the board on which it goes on. A hint stays while its move is made. */
    resume: () => !ends(latest.current.reaction) && change({ ...CALM, hint: latest.current.hint }),
  };
}

export type Exercising = ReturnType<typeof useExercise>;
