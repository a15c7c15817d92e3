import { useEffect, useState } from "preact/hooks";
import type { LessonExercise, LessonStage, Marks } from "../api/types";
import { CommandBox } from "../ask/CommandBox";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { Desk } from "../stage/Desk";
import { lessonCalls } from "./calls";
import { Keypad } from "./Keypad";
import { LessonBoard } from "./LessonBoard";
import { LessonLayout, Steps } from "./LessonLayout";
import { deskScene, spokenTask } from "./scenes";
import { useExercise } from "./useExercise";
import { type Hand, useHandFocus } from "./useHandFocus";

export interface ExerciseProps {
  stage: LessonStage;
  exercise: LessonExercise;
  index: number;
  hand: Hand;
  onEarned(stars: number): void;
  onGo(index: number): void;
  onNext(): void;
  /** Brings a drill's next position. */
  onDeal?(): void;
  /** Shows the example again, if there is one. */
  onExample?(): void;
}

export function ExerciseScreen({
  stage,
  exercise,
  index,
  hand,
  onEarned,
  onGo,
  onNext,
  onExample,
  onDeal,
}: ExerciseProps) {
  const { id, title } = stage.card;
  const number = index + 1;
  const go = useExercise(`exercise.${id}.${number}`, exercise, {
    send: (tried) => lessonCalls.step(id, number, tried),
    hint: (tried) => lessonCalls.hint(id, number, tried),
    onEarned,
  });
  const [asked, setAsked] = useState<Marks | null>(null);
  const [written, setWritten] = useState("");
  function write(text: string) {
    setWritten(text);
    go.resume();
  }
  // The button is renamed as the hints go on, which someone who types cannot see.
  async function take(typed: string) {
    if (typed.toLowerCase() !== t("learn-hint").toLowerCase()) return go.step(typed);
    await go.askHint();
    return true;
  }
  const draft = { text: written, write };
  const scene = deskScene(exercise, go, { draft, onNext, onExample, onDeal });
  useHandFocus(go.isOver, hand);
  useEffect(() => announce(t("learn-exercise", { number, all: stage.exercises.length }), ...spokenTask(exercise)), []);

  const before = go.scene.steps.length === 0 ? (exercise.before ?? undefined) : go.reaction?.frames.at(-2)?.fen;
  return (
    <LessonLayout
      title={title}
      hasCoordinates={stage.has_coordinates || asked !== null}
      words={scene.text}
      canType
      steps={<Steps {...{ stage, index, onGo }} />}
      board={<LessonBoard {...{ exercise, go, asked }} />}
      near={exercise.input === "writing" && <Keypad draft={draft} isOpen={!go.isOver} />}
    >
      <Desk scene={scene} />
      <CommandBox
        about={{ fen: go.scene.frame.fen, side: exercise.near, before }}
        news={scene.text}
        onMove={take}
        onMarks={setAsked}
      />
    </LessonLayout>
  );
}
