import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Dialog } from "../ui/Dialog";
import { Opener } from "./Opener";

/** `game` is the one under the dialog. */
export default function PasteDialog({ game, onClose }: { game: string; onClose(): void }) {
  return (
    <Dialog title={t("link-paste")} onClose={onClose}>
      <Opener onGame={(id) => (id === game ? onClose() : navigate(pages.game(id)))} />
    </Dialog>
  );
}
