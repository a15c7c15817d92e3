import { Printer } from "lucide";
import type { LessonExercise, LessonSolution, LessonStage, Marks } from "../api/types";
import { useReply } from "../api/useReply";
import { t } from "../base/words";
import { Picture } from "../diagram/Picture";
import { Sheet } from "../shell/Sheet";
import { Button } from "../ui/Button";
import { Fault } from "../ui/Field";
import { lessonCalls } from "./calls";
import { PathLink } from "./parts";

/** So many large diagrams fit on a page. */
const ROOMY = 6;

interface PictureProps {
  exercise: LessonExercise;
  fen: string;
  marks: Marks;
}

function ExercisePicture({ exercise: { start, near, spoken, input }, fen, marks }: PictureProps) {
  // Grey paper has no colours for the regions of locked kings.
  const dots = [...marks.dots, ...Object.values(marks.regions ?? {}).flat()];
  const order = {
    fen,
    side: near,
    stars: start.stars,
    turn: input !== "square",
    marks: { ...marks, dots },
  };
  return <Picture order={order} alt={spoken || t("sheet-board")} size={300} />;
}

function Task({ exercise, solution: { task, to_read } }: { exercise: LessonExercise; solution: LessonSolution }) {
  const { start, answers, fewest } = exercise;
  const last = !to_read && start.frame.last;
  return (
    <li>
      <ExercisePicture exercise={exercise} fen={start.frame.fen} marks={start.marks} />
      <p>
        {task} {last && t("sheet-last-move", { ...last })} {fewest && fewest > 1 ? t("learn-fewest", { fewest }) : null}
      </p>
      {to_read ? (
        <b class="to-read">{to_read}</b>
      ) : (
        <ul class={answers.length > 0 ? "boxes" : "blank"}>
          {answers.map((answer) => (
            <li key={answer}>{answer}</li>
          ))}
        </ul>
      )}
    </li>
  );
}

function Pages({ stage, solutions }: { stage: LessonStage; solutions: LessonSolution[] }) {
  const solved = stage.exercises.flatMap((exercise, index) => {
    const solution = solutions[index];
    return solution ? [{ exercise, solution, index }] : [];
  });
  return (
    <div class="worksheet">
      <section data-dense={solved.length > ROOMY || undefined}>
        <header>
          <h2>{stage.card.title}</h2>
          <p class="blank">{t("sheet-name")}</p>
        </header>
        <p>{stage.intro}</p>
        <small>{t("sheet-how")}</small>
        <ol>
          {solved.map(({ exercise, solution, index }) => (
            <Task key={index} exercise={exercise} solution={solution} />
          ))}
        </ol>
      </section>
      <section data-dense>
        <header>
          <h2>{t("sheet-answers", { title: stage.card.title })}</h2>
        </header>
        <small>{t("sheet-other-ways")}</small>
        <ol>
          {solved.map(({ exercise, solution, index }) => (
            <li key={index}>
              <ExercisePicture exercise={exercise} fen={solution.fen} marks={solution.marks} />
              <p>{solution.text}</p>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}

/** A stage for paper: the exercises on one page, and the answers on another. */
export function Worksheet({ stage }: { stage: LessonStage }) {
  const reply = useReply(() => lessonCalls.solutions(stage.card.id), []);
  return (
    <Sheet title={t("sheet-of", { title: stage.card.title })} corner={<PathLink />}>
      <Fault text={reply && !reply.ok ? reply.failure.error : null} />
      <Button icon={Printer} look="primary" label={t("sheet-print")} onClick={print} />
      {reply?.ok && <Pages stage={stage} solutions={reply.value} />}
    </Sheet>
  );
}
