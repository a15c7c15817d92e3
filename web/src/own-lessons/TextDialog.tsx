import { Save } from "lucide";
import { useState } from "preact/hooks";
import type { OwnLesson } from "../api/types";
import { t } from "../base/words";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { TextArea } from "../ui/TextArea";
import { useTask } from "../ui/useTask";
import { ownLessonCalls } from "./calls";

interface TextProps {
  /** The lesson that is changed, with its text. Without one, a new lesson is pasted. */
  file?: { id: string; text: string };
  onSaved(lesson: OwnLesson): void;
  onClose(): void;
}

export function TextDialog({ file, onSaved, onClose }: TextProps) {
  const [text, setText] = useState(file?.text ?? "");
  const { fault, run } = useTask();
  const save = (bytes: Blob) => (file ? ownLessonCalls.replace(file.id, bytes) : ownLessonCalls.add(bytes));
  const onSubmit = () => run(() => save(new Blob([text])), onSaved);
  const title = file ? t("own-lesson-edit") : t("own-lesson-paste");
  return (
    <Dialog title={title} onClose={onClose} submit={{ icon: Save, label: t("save"), onSubmit }}>
      <p>{t("own-lesson-text-explained")}</p>
      <TextArea label={t("own-lesson-text")} rows={14} value={text} onChange={setText} />
      <Fault text={fault} />
    </Dialog>
  );
}
