import { Save } from "lucide";
import { useState } from "preact/hooks";
import type { ExerciseDraft, OwnLesson } from "../api/types";
import { useReply } from "../api/useReply";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { remembered } from "../base/store";
import { t } from "../base/words";
import { Dialog } from "../ui/Dialog";
import { Fault, Field, Select } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { ownLessonCalls } from "./calls";

const LONGEST_TEXT = 400;
/** A teacher makes several exercises for one lesson in a row. */
const latestLesson = remembered("own-lesson", "");

interface SaveProps {
  draft: ExerciseDraft;
  /** What the children read if the teacher writes nothing. */
  usualTask?: string;
  onClose(): void;
}

export function SaveDialog({ draft, usualTask, onClose }: SaveProps) {
  const reply = useReply(ownLessonCalls.all, []);
  const lessons = reply?.ok ? reply.value.filter(({ faults }) => faults.length === 0) : [];
  const [chosen, choose] = useState(latestLesson.get());
  const [title, setTitle] = useState("");
  const [task, setTask] = useState("");
  const [hint, setHint] = useState("");
  const { fault, run } = useTask();
  const lesson = lessons.find(({ id }) => id === chosen)?.id ?? null;
  function onSaved({ id }: OwnLesson) {
    latestLesson.set(id);
    navigate(pages.ownLessons(), { saved: id });
  }
  const onSubmit = () => run(() => ownLessonCalls.save({ draft: { ...draft, task, hint }, lesson, title }), onSaved);
  const options = [{ id: "", title: t("own-lesson-new") }, ...lessons].map((it) => ({ value: it.id, label: it.title }));
  const text = { maxLength: LONGEST_TEXT };
  return (
    <Dialog title={t("own-exercise-save")} onClose={onClose} submit={{ icon: Save, label: t("save"), onSubmit }}>
      {lessons.length > 0 && (
        <Select label={t("own-lesson")} value={lesson ?? ""} options={options} onChange={choose} />
      )}
      {reply && !lesson && <Field label={t("own-lesson-name")} value={title} onChange={setTitle} required {...text} />}
      <Field label={t("own-exercise-task")} placeholder={usualTask} value={task} onChange={setTask} {...text} />
      <Field label={t("own-exercise-hint")} value={hint} onChange={setHint} {...text} />
      <Fault text={fault} />
    </Dialog>
  );
}
