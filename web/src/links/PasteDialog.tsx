import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Dialog } from "../ui/Dialog";
import { Opener } from "./Opener";

export interface PasteOrder {
  /** The one under the dialog. */
  game: string;
  onOpened(): void;
}

export default function PasteDialog({ game, onOpened, onClose }: PasteOrder & { onClose(): void }) {
  function show(id: string) {
    if (id !== game) return navigate(pages.game(id));
    onOpened();
    onClose();
  }
  return (
    <Dialog title={t("link-paste")} onClose={onClose}>
      <Opener onGame={show} />
    </Dialog>
  );
}
