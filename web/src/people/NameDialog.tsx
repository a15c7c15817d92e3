import type { RoomView } from "../api/types";
import { t } from "../base/words";
import { Dialog } from "../ui/Dialog";
import { WhoAreYou } from "./WhoAreYou";

/** Asks for a name over the screen that the child is on. Whoever shows it takes it away once there is a player. */
export function NameDialog({ view, onClose }: { view: RoomView; onClose(): void }) {
  return (
    <Dialog title={t("who-are-you")} onClose={onClose}>
      <WhoAreYou view={view} />
    </Dialog>
  );
}
