// What the desk says and offers during an exercise.

import { ArrowRight, Check, CircleAlert, Eye, Lightbulb, RotateCcw, Shuffle, Undo2 } from "lucide";
import type { LessonExercise } from "../api/types";
import { t } from "../base/words";
import type { Scene, Sentence } from "../stage/Desk";
import type { Draft } from "./Keypad";
import { Stars } from "./parts";
import { GoalPicture, Pictures } from "./pictures";
import { teacher } from "./teacher";
import { type Exercising, LAST_HINT } from "./useExercise";

/** Nothing unless the exercise is a question. */
export function Answers({ exercise: { answers, answer_pictures }, go }: { exercise: LessonExercise; go: Exercising }) {
  if (answers.length === 0) return null;
  return (
    <div class="quiz">
      {answers.map((answer, index) => {
        const step = String(index + 1);
        const names = answer_pictures[index];
        const isRuledOut = go.missed.includes(step) || undefined;
        return (
          <button
            key={answer}
            type="button"
            class="button"
            data-aloud
            data-ruled-out={isRuledOut}
            onClick={() => go.step(step)}
          >
            {names && <Pictures names={names} />}
            {answer}
          </button>
        );
      })}
    </div>
  );
}

/** All that the eye gets from an exercise's first screen. */
export function spokenTask({ task, start, spoken, answers, fewest }: LessonExercise) {
  const choices = answers.map((answer, place) => `${place + 1}: ${answer}.`);
  return [spoken, task, start.prompt, ...choices, fewest !== null && t("learn-fewest", { fewest })];
}

export function sentence(exercise: LessonExercise, go: Exercising): Sentence {
  const { task, fewest } = exercise;
  const { reaction, scene } = go;
  if (go.trouble) return { tone: "refusal", icon: CircleAlert, text: go.trouble };
  if (go.hint) return { tone: "question", icon: teacher("thinking"), text: go.hint.text };
  if (reaction?.outcome === "refused") return { tone: "refusal", icon: teacher("surprised"), ...reaction };
  if (reaction?.outcome === "wrong") return { tone: "check", icon: teacher("surprised"), ...reaction };
  const count = fewest && fewest > 1 && <small>{t("learn-moves", { made: scene.moves, fewest })}</small>;
  return {
    tone: "plain",
    icon: teacher(),
    headline: scene.prompt,
    text: task,
    extra: (
      <>
        {count}
        <GoalPicture exercise={exercise} scene={scene} />
      </>
    ),
  };
}

/** What is asked, for those who go on while a hint or an answer has its place. */
function Reminder({ exercise: { start, task }, go }: { exercise: LessonExercise; go: Exercising }) {
  return <small class="reminder">{start.prompt ? go.scene.prompt : task}</small>;
}

interface Means {
  draft: Draft;
  onNext(): void;
  onDeal?(): void;
  onExample?(): void;
}

export function deskScene(exercise: LessonExercise, go: Exercising, means: Means): Scene {
  const { draft, onNext, onExample, onDeal } = means;
  const { reaction } = go;
  if (reaction?.stars) {
    return {
      ...reaction,
      tone: "verdict",
      icon: teacher("happy"),
      extra: <Stars count={reaction.stars} />,
      answers: true,
      actions: [
        onDeal
          ? { icon: Shuffle, label: t("learn-deal-again"), onClick: onDeal }
          : { icon: RotateCcw, label: t("learn-again"), onClick: go.restart },
        { icon: ArrowRight, label: t("learn-next"), look: "primary", onClick: onNext },
      ],
    };
  }
  const said = sentence(exercise, go);
  const isTask = said.tone === "plain";
  const isWriting = exercise.input === "writing";
  const isTakenBack = reaction?.outcome === "wrong" && reaction.frames.length > 0;
  const hintLabel = go.hintLevel === 0 ? t("learn-hint") : t("learn-hint-more", { left: LAST_HINT - go.hintLevel });
  function handIn() {
    draft.write("");
    go.step(draft.text);
  }
  return {
    ...said,
    extra: (
      <>
        {said.extra}
        {isWriting && (isTask || draft.text) && <output class="draft">{draft.text}</output>}
        {!isTask && <GoalPicture exercise={exercise} scene={go.scene} />}
        {!isTask && !isTakenBack && !isWriting && <Reminder exercise={exercise} go={go} />}
        <Answers exercise={exercise} go={go} />
      </>
    ),
    actions: [
      { icon: Lightbulb, label: hintLabel, onClick: go.askHint },
      isTask && onExample && { icon: Eye, label: t("learn-example"), onClick: onExample },
      go.scene.steps.length > 0 && { icon: RotateCcw, label: t("learn-restart"), onClick: go.restart },
      !isTask && {
        icon: Undo2,
        label: isTakenBack ? t("learn-try-again") : t("learn-task"),
        look: isTakenBack && !isWriting ? "primary" : undefined,
        onClick: go.showTask,
      },
      isWriting && {
        icon: Check,
        label: t("learn-written"),
        look: "primary",
        unavailable: !draft.text,
        onClick: handIn,
      },
    ],
  };
}
