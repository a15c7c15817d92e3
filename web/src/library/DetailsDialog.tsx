import { Check, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import type { AnalysisView, Failure } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { libraryCalls } from "./calls";
import { noteChange, noteDeletion } from "./state";
import { EDITED_TAGS, TagFields, type Tags } from "./TagFields";
import { WhichSide } from "./WhichSide";

interface DetailsProps {
  opened: AnalysisView;
  onClose(): void;
}

/** The well-known ones get a name in the reader's language. */
function TagList({ tags }: Pick<AnalysisView, "tags">) {
  if (tags.length === 0) return null;
  return (
    <dl class="tags">
      {tags.map(([name, value]) => (
        <div key={name}>
          <dt>{t("library-tag", { name })}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function ImportDetails({ opened: { game, tags }, onClose }: DetailsProps) {
  const { fault, run } = useTask();
  const [changed, setChanged] = useState<Tags>({});
  const [failure, setFailure] = useState<Failure | null>(null);
  function close() {
    // Also after a mere change of side, which is saved at once.
    noteChange();
    onClose();
  }
  async function save() {
    const reply = await libraryCalls.setTags(game.id, changed);
    if (reply.ok) close();
    else setFailure(reply.failure);
  }
  const remove = () =>
    run(
      () => libraryCalls.remove(game.id),
      (deleted) => {
        noteDeletion(deleted);
        navigate(pages.library());
      },
    );
  return (
    <Dialog title={game.title} onClose={close} submit={{ icon: Check, label: t("save"), onSubmit: save }}>
      <TagFields
        tags={{ ...Object.fromEntries(tags), ...changed }}
        onChange={(more) => setChanged({ ...changed, ...more })}
        failure={failure}
      />
      <WhichSide id={game.id} labels={game.labels} />
      <TagList tags={tags.filter(([name]) => !EDITED_TAGS.includes(name))} />
      <Button icon={Trash2} label={t("library-delete")} onClick={remove} />
      <Fault text={fault ?? (failure?.field ? null : failure?.error)} />
    </Dialog>
  );
}

/** The game's tags. Those of an import can be changed. */
export function DetailsDialog({ opened, onClose }: DetailsProps) {
  if (opened.game.source === "imported") return <ImportDetails opened={opened} onClose={onClose} />;
  return (
    <Dialog title={opened.game.title} onClose={onClose}>
      <TagList tags={opened.tags} />
    </Dialog>
  );
}
