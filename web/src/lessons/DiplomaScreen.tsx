import { ArrowRight, PenLine, Play, Printer, RotateCcw } from "lucide";
import { useRef, useState } from "preact/hooks";
import type { Exam, RoomView } from "../api/types";
import { useReply } from "../api/useReply";
import { useAnnouncement } from "../base/announcer";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { NameDialog } from "../people/NameDialog";
import { Notice } from "../shell/Notice";
import { Sheet } from "../shell/Sheet";
import { Button } from "../ui/Button";
import { Fault } from "../ui/Field";
import { ButtonLink } from "../ui/links";
import { ReadAloud } from "../ui/ReadAloud";
import { useTask } from "../ui/useTask";
import { Certificate, longDay } from "./Certificate";
import { lessonCalls } from "./calls";
import { ExamQuestion, Tally } from "./ExamQuestion";
import { Poster } from "./Poster";
import { PathButton, PathLink } from "./parts";
import { Rosette } from "./Rosette";

/** Before the first sitting, and after one that did not pass. */
function Invitation({ exam, onBegun }: { exam: Exam; onBegun(exam: Exam): void }) {
  const { diploma, answers, questions, needed } = exam;
  const { fault, run } = useTask();
  const hasFailed = answers.length > 0;
  const right = answers.filter(Boolean).length;
  const text = hasFailed ? t("diploma-not-yet", { right, needed }) : t("diploma-rules", { all: questions, needed });
  useAnnouncement(text);
  return (
    <Poster title={diploma.title}>
      <Rosette id={diploma.id} />
      <Tally exam={exam} />
      <p class="poster-words">
        {text} <ReadAloud text={text} />
      </p>
      <Fault text={fault} />
      <Button
        icon={hasFailed ? RotateCcw : Play}
        look="primary"
        label={hasFailed ? t("learn-try-again") : t("diploma-begin")}
        onClick={() => run(() => lessonCalls.beginExam(diploma.id), onBegun)}
      />
      <div class="poster-links">
        <PathButton />
      </div>
    </Poster>
  );
}

function Award({ exam, view }: { exam: Exam; view: RoomView }) {
  const [isNaming, setNaming] = useState(false);
  const { id, title, passed_on: passedOn } = exam.diploma;
  const day = longDay(new Date(`${passedOn}T12:00`));
  useAnnouncement(t("diploma-passed"));
  return (
    <Sheet title={t("diploma-passed")} corner={<PathLink />}>
      <div class="award">
        <Certificate piece={id} title={title} name={view.me?.name} text={exam.skills} day={day} />
        <div class="poster-links">
          {!view.me && (
            <Button icon={PenLine} look="primary" label={t("diploma-name")} onClick={() => setNaming(true)} />
          )}
          <Button
            icon={Printer}
            look={view.me ? "primary" : undefined}
            label={t("sheet-print")}
            onClick={() => print()}
          />
          <ButtonLink to={pages.lessons()} icon={ArrowRight} label={t("learn-carry-on")} />
        </div>
      </div>
      {isNaming && <NameDialog view={view} onClose={() => setNaming(false)} />}
    </Sheet>
  );
}

function Sitting({ loaded, view }: { loaded: Exam; view: RoomView }) {
  const [exam, setExam] = useState(loaded);
  const hand = useRef<string | null>(null);
  const { question, answers, diploma } = exam;
  if (question) return <ExamQuestion key={answers.length} {...{ exam, question, hand }} onNext={setExam} />;
  return diploma.passed_on ? <Award {...{ exam, view }} /> : <Invitation exam={exam} onBegun={setExam} />;
}

/** A diploma: its exam until that is passed, and then its certificate. */
export function DiplomaScreen({ id, view }: { id: string; view: RoomView }) {
  const reply = useReply(() => lessonCalls.exam(id), []);
  if (!reply) return null;
  if (reply.ok) return <Sitting key={reply.value.skills} loaded={reply.value} view={view} />;
  return (
    <Notice title={t("learn-title")} text={reply.failure.error}>
      <PathButton />
    </Notice>
  );
}
