import type { RoomView } from "../api/types";
import type { Place } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { RoomGames } from "../lobby/RoomGames";
import { HostOnly } from "../people/notices";
import { room } from "../people/room";
import { Doorway, SecondDevice } from "../people/Share";
import { HostSheet } from "./HostSheet";
import { Keys } from "./Keys";
import { Knocks } from "./Knocks";
import { Roster } from "./Roster";
import { WallScreen } from "./WallScreen";

function RosterOfOneDevice({ view }: { view: RoomView }) {
  return (
    <HostSheet tab="host">
      <div class="stack">
        <Roster view={view} />
        <SecondDevice />
      </div>
    </HostSheet>
  );
}

function HostScreen({ view }: { view: RoomView }) {
  return (
    <HostSheet tab="host">
      <div class="host">
        <Doorway upright />
        <div>
          <Knocks knocks={view.knocks} />
          <RoomGames title={t("room-games")} games={view.games} isHost />
          <Roster view={view} />
          <Keys />
        </div>
      </div>
    </HostSheet>
  );
}

export default function HostSection({ page }: Place) {
  const view = useStore(room);
  if (!view) return null;
  if (!view.is_host) return <HostOnly />;
  if (page === "wall") return <WallScreen />;
  return IS_OFFLINE_APP ? <RosterOfOneDevice view={view} /> : <HostScreen view={view} />;
}
