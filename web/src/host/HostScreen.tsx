import { LayoutGrid } from "lucide";
import { RoomOffline } from "../room/RoomScreen";
import { room } from "../room/room";
import { Doorway } from "../room/Share";
import { Link } from "../shell/router";
import { Sheet } from "../shell/Sheet";
import { useStore } from "../shell/store";
import { t } from "../shell/words";
import { Icon } from "../ui/Icon";
import { HostOnly } from "./HostOnly";
import { Knocks } from "./Knocks";
import { Roster } from "./Roster";

export function HostScreen() {
  const view = useStore(room);
  if (!view) return null;
  if (!view.is_host) return <HostOnly />;
  const wall = (
    <Link to="/wall" class="icon-button" label={t("wall-title")}>
      <Icon shape={LayoutGrid} />
    </Link>
  );
  return (
    <Sheet title={t("host-title")} corner={wall}>
      <RoomOffline />
      <div class="host">
        <Doorway />
        <div>
          <Knocks knocks={view.knocks} />
          <Roster view={view} />
        </div>
      </div>
    </Sheet>
  );
}
