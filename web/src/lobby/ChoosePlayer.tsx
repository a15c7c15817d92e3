import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { room } from "../people/room";
import { WhoAreYou } from "../people/WhoAreYou";
import { Sheet } from "../shell/Sheet";

/** The offline app's room, which no other device can enter. */
export function ChoosePlayer() {
  const view = useStore(room);
  return (
    <Sheet title={t("app-players")}>{view && <WhoAreYou view={view} onChosen={() => navigate(pages.home())} />}</Sheet>
  );
}
