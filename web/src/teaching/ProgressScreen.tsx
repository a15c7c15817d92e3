import { Printer } from "lucide";
import { useState } from "preact/hooks";
import { targetOf } from "../api/client";
import type { ClassProgress, Learner, LessonPath } from "../api/types";
import { endpoints } from "../base/routes";
import { locale, t } from "../base/words";
import { Stars } from "../lessons/parts";
import { rating, solvedCount, total } from "../lessons/stars";
import { Button } from "../ui/Button";
import { Fault } from "../ui/Field";
import { DownloadLink } from "../ui/links";
import { ChildDialog } from "./ChildDialog";
import { classQuery } from "./calls";
import { type Classes, ClassPicker } from "./classes";
import { Results, ResultWords } from "./parts";
import { Legend, type Lesson, lessonsOf, TermTable } from "./TermTable";
import { useProgress } from "./useProgress";

function LessonResult({ earned, wrongTries, state }: Lesson) {
  if (state === "finished") return <Stars count={rating(earned)} />;
  return <ResultWords solved={solvedCount(earned)} count={earned.length} wrong_tries={wrongTries} />;
}

function LearnerDialog({ learner, path, onClose }: { learner: Learner; path: LessonPath; onClose(): void }) {
  const opened = lessonsOf(learner, path)
    .flat()
    .filter(({ state }) => state !== "unopened");
  const rows = opened.map((lesson) => ({ key: lesson.id, label: lesson.title, result: <LessonResult {...lesson} /> }));
  return (
    <ChildDialog person={learner.person} theme={learner.mistake?.theme} onClose={onClose}>
      {learner.mistake && (
        <p>
          <b>{t("term-mistake")}:</b> {learner.mistake.text}
        </p>
      )}
      <Results rows={rows} />
    </ChildDialog>
  );
}

function Term({ path, learners }: ClassProgress) {
  const [openId, setOpenId] = useState<string | null>(null);
  const open = learners.find(({ person }) => person.id === openId);
  const unsearched = total(learners.map((learner) => learner.unsearched));
  if (learners.length === 0) return <p>{t("progress-nobody")}</p>;
  return (
    <>
      <TermTable {...{ path, learners }} onOpen={setOpenId} />
      {unsearched > 0 && <small>{t("term-searching", { count: unsearched })}</small>}
      {open && <LearnerDialog learner={open} path={path} onClose={() => setOpenId(null)} />}
    </>
  );
}

/** The host's table of who has done what. */
export function ProgressScreen(classes: Classes) {
  const { className } = classes;
  const reply = useProgress(className);
  return (
    <div class="term">
      <div class="class-tools">
        <ClassPicker {...classes} />
        <b class="only-printed">
          {className ?? t("roster")} · {new Date().toLocaleDateString(locale(), { dateStyle: "long" })}
        </b>
        <Legend />
        <DownloadLink of={targetOf(endpoints.progressCsv(), classQuery(className))} label={t("term-csv")} />
        <Button icon={Printer} label={t("term-print")} onClick={() => print()} />
      </div>
      {reply?.ok ? <Term {...reply.value} /> : <Fault text={reply?.failure.error} />}
    </div>
  );
}
