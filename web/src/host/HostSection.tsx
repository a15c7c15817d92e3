import { LayoutGrid } from "lucide";
import type { RoomView } from "../api/types";
import { type Place, pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { RoomGames } from "../lobby/RoomGames";
import { HostOnly, RoomOffline } from "../people/notices";
import { room } from "../people/room";
import { Doorway, SecondDevice } from "../people/Share";
import { Sheet } from "../shell/Sheet";
import { IconLink } from "../ui/links";
import { Keys } from "./Keys";
import { Knocks } from "./Knocks";
import { Roster } from "./Roster";
import { WallScreen } from "./WallScreen";

function RosterOfOneDevice({ view }: { view: RoomView }) {
  return (
    <Sheet title={t("host-title")}>
      <div class="stack">
        <Roster view={view} />
        <SecondDevice />
      </div>
    </Sheet>
  );
}

function HostScreen({ view }: { view: RoomView }) {
  const wall = <IconLink to={pages.wall()} icon={LayoutGrid} label={t("wall-title")} />;
  return (
    <Sheet title={t("host-title")} corner={wall}>
      <RoomOffline />
      <div class="host">
        <Doorway upright />
        <div>
          <Knocks knocks={view.knocks} />
          <RoomGames title={t("room-games")} games={view.games} isHost />
          <Roster view={view} />
          <Keys />
        </div>
      </div>
    </Sheet>
  );
}

export default function HostSection({ page }: Place) {
  const view = useStore(room);
  if (!view) return null;
  if (!view.is_host) return <HostOnly />;
  if (page === "wall") return <WallScreen />;
  return IS_OFFLINE_APP ? <RosterOfOneDevice view={view} /> : <HostScreen view={view} />;
}
