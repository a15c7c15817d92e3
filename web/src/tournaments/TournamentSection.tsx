import { useEffect } from "preact/hooks";
import { HostOnly } from "../host/HostOnly";
import { room } from "../room/room";
import { Notice } from "../shell/Notice";
import { focusHeading, path } from "../shell/router";
import { useStore } from "../shell/store";
import { t } from "../shell/words";
import { ListScreen } from "./ListScreen";
import { PrintScreen } from "./PrintScreen";
import { RatingsScreen } from "./RatingsScreen";
import { TournamentScreen } from "./TournamentScreen";
import { TournamentWall } from "./TournamentWall";
import { useTournament } from "./useTournament";

function One({ id, page, isHost }: { id: string; page?: string; isHost: boolean }) {
  const tournament = useTournament(id);
  // The heading comes only with the tournament.
  useEffect(focusHeading, [tournament === null]);
  if (tournament === null) return null;
  if (typeof tournament === "string") return <Notice title={t("tournament-unavailable")} text={tournament} />;
  if (page === "print") return <PrintScreen view={tournament.view} />;
  if (page === "wall") return isHost ? <TournamentWall tournament={tournament} /> : <HostOnly />;
  return <TournamentScreen tournament={tournament} isHost={isHost} />;
}

export default function TournamentSection() {
  const [, first, id, page] = useStore(path).split("/");
  const view = useStore(room);
  if (!view) return null;
  if (first === "ratings") return <RatingsScreen view={view} />;
  return id ? <One key={id} id={id} page={page} isHost={view.is_host} /> : <ListScreen view={view} />;
}
