import { Check } from "lucide";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { LessonExercise, LessonStage, Marks } from "../api/types";
import { CommandBox, commandAction } from "../ask/CommandBox";
import { announce } from "../base/announcer";
import { BOARD, COMMAND_BOX } from "../base/focus";
import { t } from "../base/words";
import { Menu } from "../shell/Menu";
import { Desk } from "../stage/Desk";
import { Stage } from "../stage/Stage";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Keypad } from "./Keypad";
import { LessonBoard } from "./LessonBoard";
import { PathLink, Stars } from "./parts";
import { deskScene } from "./scenes";
import { useExercise } from "./useExercise";

/** Where a keyboard makes its moves. */
const PLACES = [COMMAND_BOX, BOARD];

interface ExerciseProps {
  stage: LessonStage;
  exercise: LessonExercise;
  index: number;
  /** One of `PLACES`, carried from one exercise to the next. */
  hand: RefObject<string | null>;
  onEarned(stars: number): void;
  onGo(index: number): void;
  onNext(): void;
}

function Steps({ stage, index, onGo }: Pick<ExerciseProps, "stage" | "index" | "onGo">) {
  return (
    <nav class="steps" aria-label={t("learn-exercises")}>
      {stage.card.earned.map((count, other) => (
        <button
          key={other}
          type="button"
          aria-label={t("learn-exercise-button", { number: other + 1, count })}
          aria-current={other === index ? "step" : undefined}
          data-solved={count > 0 || undefined}
          onClick={() => onGo(other)}
        >
          <b>{count > 0 ? <Icon shape={Check} /> : other + 1}</b>
          {count > 0 && <Stars count={count} />}
        </button>
      ))}
    </nav>
  );
}

/** The focus goes to "Next" once an exercise is solved, and back to where it was for the next one. */
function useFocus(isSolved: boolean, hand: ExerciseProps["hand"]) {
  useLayoutEffect(() => {
    if (isSolved) hand.current = PLACES.find((place) => document.activeElement?.matches(place)) ?? null;
    const wanted = isSolved ? '.answers [data-look="primary"]' : (hand.current ?? "h1");
    document.querySelector<HTMLElement>(wanted)?.focus({ preventScroll: true });
  }, [isSolved]);
}

export function ExerciseScreen({ stage, exercise, index, hand, onEarned, onGo, onNext }: ExerciseProps) {
  const go = useExercise(stage.card.id, index + 1, exercise, onEarned);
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
  const scene = deskScene(stage, exercise, go, draft, onNext);
  const isSolved = go.reaction?.outcome === "solved";
  useFocus(isSolved, hand);
  useEffect(() => {
    const { task, start, spoken, answers, fewest } = exercise;
    const choices = answers.map((answer, place) => `${place + 1}: ${answer}.`);
    const place = t("learn-exercise", { number: index + 1, all: stage.exercises.length });
    announce(place, spoken, task, start.prompt, ...choices, fewest !== null && t("learn-fewest", { fewest }));
  }, []);

  const before = go.scene.steps.length === 0 ? (exercise.before ?? undefined) : go.reaction?.frames.at(-2)?.fen;
  return (
    <Stage
      kind="lesson"
      title={stage.card.title}
      back={<PathLink />}
      menu={<Menu>{(close) => <Button {...commandAction(close)} />}</Menu>}
      far={<Steps {...{ stage, index, onGo }} />}
      board={<LessonBoard {...{ exercise, go, asked }} />}
      near={exercise.input === "writing" && <Keypad draft={draft} isOpen={!isSolved} />}
      desk={
        <>
          <Desk scene={scene} />
          <CommandBox
            about={{ fen: go.scene.frame.fen, side: exercise.near, before }}
            news={scene.text}
            onMove={take}
            onMarks={setAsked}
          />
        </>
      }
    />
  );
}
