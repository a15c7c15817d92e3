import { ArrowRight, Check, X } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Exam, LessonExercise, LessonTry } from "../api/types";
import { CommandBox } from "../ask/CommandBox";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { Desk, type Scene } from "../stage/Desk";
import { Icon } from "../ui/Icon";
import { lessonCalls } from "./calls";
import { LessonBoard } from "./LessonBoard";
import { LessonLayout } from "./LessonLayout";
import { Answers, sentence, spokenTask } from "./scenes";
import { teacher } from "./teacher";
import { useExercise } from "./useExercise";
import { type Hand, useHandFocus } from "./useHandFocus";

/** A tick or a cross for each question that is answered. */
export function Tally({ exam: { answers, questions }, open }: { exam: Exam; open?: number }) {
  const right = answers.filter(Boolean).length;
  return (
    <div class="exam-tally" role="img" aria-label={t("diploma-tally", { right, all: answers.length })}>
      {Array.from({ length: questions }, (_, index) => (
        <b key={index} data-right={answers[index]?.toString()} data-open={index === open || undefined}>
          {index < answers.length ? <Icon shape={answers[index] ? Check : X} /> : index + 1}
        </b>
      ))}
    </div>
  );
}

interface QuestionProps {
  /** As it was when the question came up. */
  exam: Exam;
  question: LessonExercise;
  hand: Hand;
  onNext(exam: Exam): void;
}

/** One go, with no hints and no dots. */
export function ExamQuestion({ exam: before, question, hand, onNext }: QuestionProps) {
  const { id, title } = before.diploma;
  const index = before.answers.length;
  const [exam, setExam] = useState(before);
  async function send(tried: LessonTry) {
    const reply = await lessonCalls.answer(id, index + 1, tried);
    if (!reply.ok) return reply;
    setExam(reply.value.exam);
    return { ...reply, value: reply.value.reaction };
  }
  const go = useExercise(`exam.${id}`, question, { send, isFinal: true });
  useHandFocus(go.isOver, hand);
  useEffect(
    () => announce(t("diploma-question", { number: index + 1, all: exam.questions }), ...spokenTask(question)),
    [],
  );

  const said = sentence(question, go);
  const next = { icon: ArrowRight, label: t("learn-next"), look: "primary", onClick: () => onNext(exam) } as const;
  const praise =
    go.reaction?.outcome === "solved" && ({ ...go.reaction, tone: "verdict", icon: teacher("happy") } as const);
  const extra = (
    <>
      {said.extra}
      <Answers exercise={question} go={go} />
    </>
  );
  const scene: Scene = go.isOver
    ? { ...(praise || said), answers: true, actions: [next] }
    : { ...said, extra, actions: [] };
  return (
    <LessonLayout
      {...{ title }}
      hasCoordinates={id !== "pawn"}
      words={scene.text}
      canType
      steps={<Tally exam={exam} open={index} />}
      board={<LessonBoard exercise={question} go={go} asked={null} isExam />}
    >
      <Desk scene={scene} />
      <CommandBox
        about={{ fen: go.scene.frame.fen, side: question.near }}
        news={scene.text}
        onMove={go.step}
        onMarks={() => {}}
      />
    </LessonLayout>
  );
}
