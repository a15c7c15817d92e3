import { useReply } from "../api/useReply";
import type { Place } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { room } from "../people/room";
import { Notice } from "../shell/Notice";
import { lessonCalls } from "./calls";
import { DiplomaScreen } from "./DiplomaScreen";
import { PathScreen } from "./PathScreen";
import { PathButton } from "./parts";
import { StageScreen } from "./StageScreen";
import { Worksheet } from "./Worksheet";

function OneStage({ id, onPaper, number }: { id: string; onPaper: boolean; number: number }) {
  const reply = useReply(() => lessonCalls.stage(id), [onPaper]);
  if (!reply) return null;
  if (reply.ok)
    return onPaper ? <Worksheet stage={reply.value} /> : <StageScreen stage={reply.value} number={number} />;
  return (
    <Notice title={t("learn-title")} text={reply.failure.error}>
      <PathButton />
    </Notice>
  );
}

export default function LessonsSection({ page, id, part }: Place) {
  const view = useStore(room);
  if (!view) return null;
  if (page === "diploma") return <DiplomaScreen key={`${id} ${view.me?.id}`} id={id} view={view} />;
  if (page === "lessons") return <PathScreen view={view} />;
  return <OneStage key={`${id} ${view.me?.id}`} id={id} onPaper={page === "worksheet"} number={Number(part)} />;
}
