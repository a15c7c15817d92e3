import { useReply } from "../api/useReply";
import { room } from "../room/room";
import { Notice } from "../shell/Notice";
import { path } from "../shell/router";
import { useStore } from "../shell/store";
import { t } from "../shell/words";
import { lessons } from "./calls";
import { PathScreen } from "./PathScreen";
import { ProgressScreen } from "./ProgressScreen";
import { PathButton } from "./parts";
import { StageScreen } from "./StageScreen";
import { Worksheet } from "./Worksheet";

function OneStage({ id, onPaper }: { id: string; onPaper: boolean }) {
  const reply = useReply(() => lessons.stage(id), [onPaper]);
  if (!reply) return null;
  if (reply.ok) return onPaper ? <Worksheet stage={reply.value} /> : <StageScreen stage={reply.value} />;
  return (
    <Notice title={t("learn-title")} text={reply.failure.error}>
      <PathButton />
    </Notice>
  );
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export default function LearnSection() {
  const [, section, stage, leaf] = useStore(path).split("/");
  const view = useStore(room);
  if (!view) return null;
  if (section === "progress") return <ProgressScreen view={view} />;
  if (!stage) return <PathScreen view={view} />;
  return <OneStage key={`${stage} ${view.me?.id}`} id={decoded(stage)} onPaper={leaf === "sheet"} />;
}
