import { Play, RotateCcw } from "lucide";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { LessonExample, LessonStage } from "../api/types";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { Board } from "../board/Board";
import { readPlacement } from "../board/placement";
import { targetOf } from "../board/useMoves";
import { Desk, type Scene } from "../stage/Desk";
import { filmOf, type Shot } from "./film";
import { LessonLayout, Steps } from "./LessonLayout";
import { GoalPicture } from "./pictures";
import { BoardFrame, PointingHand, Tokens } from "./Tokens";
import { teacher } from "./teacher";

const MOODS = { right: "happy", wrong: "surprised" } as const;

interface ExampleProps {
  stage: LessonStage;
  /** At least one. They are played in a row. */
  examples: LessonExample[];
  /** The index of the exercise that follows. */
  index: number;
  /** It opens the stage. */
  isIntro: boolean;
  goLabel: string;
  onGo(index: number): void;
  onDone(): void;
}

/** Plays once, and then stays at the last picture. */
function useFilm(examples: LessonExample[]) {
  const shots = useMemo(() => examples.flatMap(filmOf), [examples[0]]);
  const [played, setPlayed] = useState({ at: 0 });
  const at = Math.min(played.at, shots.length - 1);
  const shot = shots[at] as Shot;
  const isOver = at === shots.length - 1;
  useEffect(() => {
    if (isOver) return;
    const timer = setTimeout(() => setPlayed({ at: at + 1 }), shot.ms);
    return () => clearTimeout(timer);
  }, [played]);
  return { shot, isOver, replay: () => setPlayed({ at: 0 }) };
}

function Screening({ shot, isOver, onDone }: { shot: Shot; isOver: boolean; onDone(): void }) {
  const { scene, frame, selected, hand, verdict, marks, advising, reaching } = shot;
  const { near } = shot.example.exercise;
  const placement = useMemo(() => readPlacement(frame.fen), [frame.fen]);
  const moves = scene.legal.filter((move) => move.from === selected);
  const targets = new Map(moves.map((move) => [targetOf(move), move.captures ? "capture" : "move"] as const));
  const hasSigns = frame.fen.split(" ")[0] === scene.frame.fen.split(" ")[0];
  // A child who touches the board after the film wants to have a go.
  const input = isOver ? { canDrag: () => false, onTap: onDone, onDrop() {} } : undefined;
  return (
    <div class="screening" data-ended={isOver || undefined}>
      <Board {...{ placement, near, selected, targets, marks, advising, reaching, input }} {...frame}>
        <Tokens {...{ scene, near, hasSigns }}>{hand && <PointingHand on={hand} near={near} />}</Tokens>
        <BoardFrame says={verdict ?? "watch"} />
      </Board>
    </div>
  );
}

/** The film, for somebody who cannot see it. */
function narration({ exercise, steps }: LessonExample): string[] {
  const told = steps.flatMap(({ reaction }) => [reaction.spoken, reaction.text]);
  return [t("learn-for-example"), exercise.spoken, ...told];
}

/** The teacher shows an idea on the board, before the child is asked for it. */
export function ExampleScreen({ stage, examples, index, isIntro, goLabel, onGo, onDone }: ExampleProps) {
  const { shot, isOver, replay } = useFilm(examples);
  const { exercise, steps, precedes } = shot.example;
  const opensStage = precedes === 0 && stage.intro;
  const text = opensStage ? stage.intro : exercise.task;
  const tell = () => announce(text, ...examples.flatMap(narration));
  useEffect(tell, []);
  useLayoutEffect(() => {
    const wanted = isIntro ? "h1" : '.answers [data-look="primary"]';
    document.querySelector<HTMLElement>(wanted)?.focus({ preventScroll: true });
  }, []);
  function showAgain() {
    replay();
    tell();
  }

  const conclusion = steps.at(-1)?.reaction.text;
  const scene: Scene = {
    tone: "question",
    icon: teacher(shot.verdict && MOODS[shot.verdict]),
    text,
    rule: opensStage ? stage.rule : null,
    extra: (
      <>
        {exercise.goal === "read" && <b>{shot.scene.prompt}</b>}
        {conclusion && (
          <small class="conclusion" data-reached={shot.verdict === "right" || undefined}>
            {conclusion}
          </small>
        )}
        <GoalPicture exercise={exercise} scene={shot.scene} />
      </>
    ),
    answers: true,
    actions: [
      { icon: RotateCcw, label: t("learn-show-again"), onClick: showAgain },
      { icon: Play, label: goLabel, look: "primary", onClick: onDone },
    ],
  };
  return (
    <LessonLayout
      title={stage.card.title}
      hasCoordinates={stage.has_coordinates}
      words={text}
      worksheet={isIntro ? stage.card.id : undefined}
      steps={<Steps {...{ stage, index, onGo }} />}
      board={<Screening {...{ shot, isOver, onDone }} />}
    >
      <Desk scene={scene} />
    </LessonLayout>
  );
}
