import { useStore } from "../base/store";
import { t } from "../base/words";
import { Notice } from "../shell/Notice";
import { Fault } from "../ui/Field";
import { roomConnected } from "./room";

export function HostOnly() {
  return <Notice title={t("host-only")} text={t("host-only-explained")} />;
}

export function RoomOffline() {
  return <Fault text={useStore(roomConnected) ? null : t("room-offline")} />;
}
