import { useReply } from "../api/useReply";
import { t } from "../base/words";
import { lessonCalls } from "../lessons/calls";

/** Where the files are, for a teacher who writes or copies them by hand. */
export function FolderNote() {
  const reply = useReply(lessonCalls.path, []);
  if (!reply?.ok) return null;
  return (
    <small class="lesson-folder">
      {t("own-lessons-folder")} <code>{reply.value.folder}</code>
    </small>
  );
}
