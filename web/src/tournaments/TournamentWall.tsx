import { ArrowLeft, Maximize } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLive } from "../api/live";
import type { TournamentView, Wall } from "../api/types";
import { Tiles, toggleFullScreen } from "../host/WallScreen";
import { Doorway } from "../room/Share";
import { useAnnouncement } from "../shell/announcer";
import { useAwakeScreen } from "../shell/awake";
import { Menu } from "../shell/Menu";
import { Link, useTitle } from "../shell/router";
import { t } from "../shell/words";
import { IconButton } from "../ui/Button";
import { Fault } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { winnerWords } from "./Banner";
import { Pairings, pairingRows } from "./Pairings";
import { standingsTitle } from "./Standings";
import { nameOf, type Tournament } from "./useTournament";

/** More rows could not be read from the back of a room, so longer lists take turns. */
const ROWS_AT_ONCE = 24;
const TURN_MS = 10_000;

function Column({
  title,
  rows,
  children,
}: {
  title: string;
  rows: VNode[];
  children(rows: VNode[]): ComponentChildren;
}) {
  const [turn, setTurn] = useState(0);
  const pages = Math.max(1, Math.ceil(rows.length / ROWS_AT_ONCE));
  useEffect(() => {
    const timer = pages > 1 ? setInterval(() => setTurn((before) => before + 1), TURN_MS) : undefined;
    return () => clearInterval(timer);
  }, [pages]);
  const [page, size] = [turn % pages, Math.ceil(rows.length / pages)];
  return (
    <section class="tourney-column" style={{ "--rows": size }}>
      <div>
        <h2>
          {title} {pages > 1 && <small>{`${page + 1}/${pages}`}</small>}
        </h2>
        {children(rows.slice(page * size, (page + 1) * size))}
      </div>
    </section>
  );
}

function Ranking({ view }: { view: TournamentView }) {
  const counted = view.rounds_counted > 0;
  const rows = view.standings.map(({ player, place, points }, row) => (
    <tr key={player}>
      <td>{counted ? place : row + 1}</td>
      <th scope="row" class="tourney-name">
        <bdi>{nameOf(view, player)}</bdi>
      </th>
      <td>{counted && <b>{points}</b>}</td>
    </tr>
  ));
  return (
    <Column title={counted ? standingsTitle(view) : t("players-count", { count: rows.length })} rows={rows}>
      {(shown) => (
        <table class="tourney-table">
          <tbody>{shown}</tbody>
        </table>
      )}
    </Column>
  );
}

export function TournamentWall({ tournament: { view, connected } }: { tournament: Tournament }) {
  const [latest, setLatest] = useState<{ wall: Wall; receivedAt: number } | null>(null);
  const line = useLive<Wall>("wall/live", {
    query: { tournament: view.id },
    onMessage: (wall) => setLatest({ wall, receivedAt: performance.now() }),
  });
  const round = view.rounds.length;
  const games = view.stage === "playing" ? (view.rounds.at(-1)?.boards ?? []) : [];
  const boards = games.flatMap(({ game }) => latest?.wall.boards.find(({ id }) => id === game) ?? []);
  const status = view.stage === "over" ? winnerWords(view) : view.status;
  useTitle(view.plan.name);
  useAnnouncement(status);
  useAwakeScreen(true);
  return (
    <main class="tourney-wall">
      <div class="tourney-title">
        <h1 tabIndex={-1}>
          {view.plan.name} <span>{status}</span>
        </h1>
        <Fault text={connected ? null : t("room-offline")} />
        <Link to={`/tournaments/${view.id}`} class="icon-button" label={t("to-tournament")}>
          <Icon shape={ArrowLeft} />
        </Link>
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label={t("full-screen")} onClick={toggleFullScreen} />
        )}
        <Menu />
      </div>
      <div class="tourney-columns">
        {round === 0 ? (
          <div class="wall-side">
            <Doorway />
          </div>
        ) : (
          <Column title={t("round-title", { round })} rows={pairingRows(view, round)}>
            {(rows) => <Pairings rows={rows} />}
          </Column>
        )}
        {latest && boards.length > 0 && (
          <Tiles boards={boards} timing={{ receivedAt: latest.receivedAt, connected: line.connected }} />
        )}
        {(view.rounds_counted > 0 || boards.length === 0) && <Ranking view={view} />}
      </div>
    </main>
  );
}
