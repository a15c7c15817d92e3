import { Trash2 } from "lucide";
import type { AnalysisView } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { libraryCalls } from "./calls";
import { noteDeletion } from "./state";

/** The game's tags. The well-known ones get a name in the reader's language. */
export function DetailsDialog({ opened: { game, tags }, onClose }: { opened: AnalysisView; onClose(): void }) {
  const { fault, run } = useTask();
  const remove = () =>
    run(
      () => libraryCalls.remove(game.id),
      (deleted) => {
        noteDeletion(deleted);
        navigate(pages.library());
      },
    );
  return (
    <Dialog title={game.title} onClose={onClose}>
      <dl class="tags">
        {tags.map(([name, value]) => (
          <div key={name}>
            <dt>{t("library-tag", { name })}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {game.source === "imported" && <Button icon={Trash2} label={t("library-delete")} onClick={remove} />}
      <Fault text={fault} />
    </Dialog>
  );
}
