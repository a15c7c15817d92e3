import { useEffect } from "preact/hooks";
import { focusHeading } from "../base/router";
import type { Place } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { HostOnly } from "../people/notices";
import { room } from "../people/room";
import { Notice } from "../shell/Notice";
import { ListScreen } from "./ListScreen";
import { PrintScreen } from "./PrintScreen";
import { RatingsScreen } from "./RatingsScreen";
import { TournamentScreen } from "./TournamentScreen";
import { TournamentWall } from "./TournamentWall";
import { useTournament } from "./useTournament";

function One({ id, page, isHost }: Place & { isHost: boolean }) {
  const tournament = useTournament(id);
  // The heading comes only with the tournament.
  useEffect(focusHeading, [tournament === null]);
  if (tournament === null) return null;
  if (typeof tournament === "string") return <Notice title={t("tournament-unavailable")} text={tournament} />;
  if (page === "tournamentPrint") return <PrintScreen view={tournament.view} />;
  if (page === "tournamentWall") return isHost ? <TournamentWall tournament={tournament} /> : <HostOnly />;
  return <TournamentScreen tournament={tournament} isHost={isHost} />;
}

export default function TournamentSection({ page, id }: Place) {
  const view = useStore(room);
  if (!view) return null;
  if (page === "ratings") return <RatingsScreen view={view} />;
  if (page === "newTournament") return <ListScreen view={view} newKind={id} />;
  return id ? <One key={id} id={id} page={page} isHost={view.is_host} /> : <ListScreen view={view} />;
}
