import { ClipboardPaste, FilePen, FolderOpen, Play, Plus, Presentation, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { targetOf } from "../api/client";
import type { OwnLesson } from "../api/types";
import { useReply } from "../api/useReply";
import { announce } from "../base/announcer";
import { navigate } from "../base/router";
import { demonstration, endpoints, pages } from "../base/routes";
import { t } from "../base/words";
import { Diagram } from "../board/Board";
import { StarTokens } from "../lessons/Tokens";
import { Sheet } from "../shell/Sheet";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Fault } from "../ui/Field";
import { FileButton } from "../ui/FileButton";
import { ButtonLink, DownloadLink } from "../ui/links";
import { useTask } from "../ui/useTask";
import { ownLessonCalls } from "./calls";
import { FolderNote } from "./FolderNote";
import { TextDialog } from "./TextDialog";

interface LessonProps {
  lesson: OwnLesson;
  onChanged(): void;
}

/** `number` is that of an exercise. A lesson goes with its last one. */
function Removal({ lesson, number, onChanged, onClose }: LessonProps & { number?: number; onClose(): void }) {
  const { id, title, exercises } = lesson;
  function onDone() {
    onClose();
    onChanged();
  }
  const common = { yes: t("delete-game-yes"), onDone, onClose };
  if (number && exercises.length > 1) {
    const task = () => ownLessonCalls.removeExercise(id, number);
    const text = exercises[number - 1]?.task ?? "";
    return <Confirm title={t("own-exercise-delete-question", { number })} {...{ text, task, ...common }} />;
  }
  const text = t("own-lesson-delete-explained", { title });
  return (
    <Confirm title={t("own-lesson-delete-question")} text={text} task={() => ownLessonCalls.remove(id)} {...common} />
  );
}

function Lesson({ lesson, onChanged }: LessonProps) {
  const { id, title, exercises, faults } = lesson;
  const [text, setText] = useState<string | null>(null);
  const [removal, setRemoval] = useState<{ number?: number } | null>(null);
  const { fault, run } = useTask();
  function onSaved() {
    setText(null);
    onChanged();
  }
  return (
    <section class="own-lesson" aria-label={title}>
      <h2>{title}</h2>
      {[...faults, fault].map((text) => (
        <Fault key={text} text={text} />
      ))}
      <ol>
        {exercises.map(({ fen, task, stars }, index) => (
          <li key={`${index} ${fen}`}>
            <div class="own-picture" aria-hidden="true">
              <Diagram fen={fen} />
              <StarTokens stars={stars} near="white" />
            </div>
            <span>{task}</span>
            <IconButton
              icon={Trash2}
              label={t("own-exercise-delete", { number: index + 1 })}
              onClick={() => setRemoval({ number: index + 1 })}
            />
          </li>
        ))}
      </ol>
      <div class="own-actions">
        {faults.length === 0 && (
          <>
            <ButtonLink to={pages.lesson(id)} icon={Play} label={t("own-lesson-try")} />
            <ButtonLink to={demonstration({ lesson: id })} icon={Presentation} label={t("demonstration-show")} />
            <DownloadLink of={targetOf(endpoints.ownLesson(id))} label={t("own-lesson-pass-on")} />
          </>
        )}
        <Button
          icon={FilePen}
          label={t("own-lesson-edit")}
          onClick={() => run(() => ownLessonCalls.text(id), setText)}
        />
        <Button icon={Trash2} label={t("own-lesson-delete")} onClick={() => setRemoval({})} />
      </div>
      {text !== null && <TextDialog file={{ id, text }} onSaved={onSaved} onClose={() => setText(null)} />}
      {removal && <Removal {...{ lesson, onChanged, ...removal }} onClose={() => setRemoval(null)} />}
    </section>
  );
}

export function ListScreen() {
  const [changes, setChanges] = useState(0);
  const [latest, setLatest] = useState<string | undefined>(history.state?.saved);
  const [isPasting, setPasting] = useState(false);
  const reply = useReply(ownLessonCalls.all, [changes]);
  const { fault, run } = useTask();
  const onChanged = () => setChanges((count) => count + 1);
  function onAdded({ id, title }: OwnLesson) {
    announce(t("own-lesson-added", { title }));
    setLatest(id);
    setPasting(false);
    onChanged();
  }
  const lessons = reply?.ok ? [...reply.value] : [];
  lessons.sort((one, other) => Number(other.id === latest) - Number(one.id === latest));
  const onFile = (file: File) => run(() => ownLessonCalls.add(file), onAdded);
  return (
    <Sheet title={t("own-lessons-title")}>
      <div class="own-lesson-list">
        <p>{t("own-lessons-explained")}</p>
        <div class="own-actions">
          <Button
            icon={Plus}
            look="primary"
            label={t("own-exercise-title")}
            onClick={() => navigate(pages.newExercise())}
          />
          <FileButton icon={FolderOpen} label={t("own-lesson-open")} onFile={onFile} />
          <Button icon={ClipboardPaste} label={t("own-lesson-paste")} onClick={() => setPasting(true)} />
        </div>
        <Fault text={reply && !reply.ok ? reply.failure.error : fault} />
        {lessons.map((lesson) => (
          <Lesson key={lesson.id} lesson={lesson} onChanged={onChanged} />
        ))}
        {!IS_OFFLINE_APP && <FolderNote />}
      </div>
      {isPasting && <TextDialog onSaved={onAdded} onClose={() => setPasting(false)} />}
    </Sheet>
  );
}
