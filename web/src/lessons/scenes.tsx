// What the desk says and offers during an exercise.

import { ArrowRight, Check, CircleAlert, Hand, Lightbulb, PartyPopper, RotateCcw, Undo2 } from "lucide";
import type { LessonExercise, LessonStage } from "../api/types";
import { t } from "../base/words";
import type { Scene, Sentence } from "../stage/Desk";
import type { Draft } from "./Keypad";
import { shapeOf } from "./Medal";
import { Stars } from "./parts";
import { type Exercising, LAST_HINT } from "./useExercise";

function Answers({ answers, go }: { answers: string[]; go: Exercising }) {
  return (
    <div class="quiz">
      {answers.map((answer, index) => (
        <button key={answer} type="button" class="button" onClick={() => go.step(String(index + 1))}>
          {answer}
        </button>
      ))}
    </div>
  );
}

function sentence(stage: LessonStage, { task, fewest }: LessonExercise, go: Exercising): Sentence {
  const { reaction, scene } = go;
  if (go.trouble) return { tone: "refusal", icon: CircleAlert, text: go.trouble };
  if (go.hint) return { tone: "question", icon: Lightbulb, text: go.hint.text };
  if (reaction?.outcome === "refused") return { tone: "refusal", icon: Hand, ...reaction };
  if (reaction?.outcome === "wrong") return { tone: "check", icon: CircleAlert, ...reaction };
  const count = fewest && fewest > 1 && <small>{t("learn-moves", { made: scene.moves, fewest })}</small>;
  return {
    tone: "plain",
    icon: scene.in_hand ? `${scene.in_hand[0]} ${scene.in_hand[1]}` : shapeOf(stage.card.picture),
    headline: scene.prompt,
    text: task,
    extra: count || null,
  };
}

/** What is asked, for those who go on while a hint or an answer has its place. */
function Reminder({ exercise: { start, task }, go }: { exercise: LessonExercise; go: Exercising }) {
  return <small class="reminder">{start.prompt ? go.scene.prompt : task}</small>;
}

export function deskScene(
  stage: LessonStage,
  exercise: LessonExercise,
  go: Exercising,
  draft: Draft,
  onNext: () => void,
): Scene {
  const { reaction } = go;
  if (reaction?.stars) {
    return {
      ...reaction,
      tone: "verdict",
      icon: PartyPopper,
      extra: <Stars count={reaction.stars} />,
      answers: true,
      actions: [
        { icon: RotateCcw, label: t("learn-again"), onClick: go.restart },
        { icon: ArrowRight, label: t("learn-next"), look: "primary", onClick: onNext },
      ],
    };
  }
  const said = sentence(stage, exercise, go);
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
        {!isTask && !isTakenBack && !isWriting && <Reminder exercise={exercise} go={go} />}
        {exercise.answers.length > 0 && <Answers answers={exercise.answers} go={go} />}
      </>
    ),
    actions: [
      { icon: Lightbulb, label: hintLabel, onClick: go.askHint },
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
