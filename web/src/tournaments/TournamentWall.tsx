import { ArrowLeft } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BoardView, TournamentView } from "../api/types";
import { useAnnouncement } from "../base/announcer";
import { useAwakeScreen } from "../base/awake";
import { useTitle } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { FullScreenButton, Tiles, useWall } from "../host/WallScreen";
import { Doorway } from "../people/Share";
import { Menu } from "../shell/Menu";
import { Fault } from "../ui/Field";
import { IconLink } from "../ui/links";
import { simulScore, winnerWords } from "./Banner";
import { Pairings, pairingRows } from "./Pairings";
import { standingsTitle } from "./Standings";
import { TeamStrip } from "./Teams";
import {
  GIVER,
  hasRounds,
  hasStandings,
  nameOf,
  numberedBoards,
  runningBoards,
  type Tournament,
} from "./useTournament";

/** More rows could not be read from the back of a room, so longer lists take turns. */
const ROWS_AT_ONCE = 24;
const TURN_MS = 10_000;

interface ColumnProps {
  title: string;
  rows: VNode[];
  /** Whether there is room for a long list to stand in two halves. */
  isWide?: boolean;
  table(rows: VNode[]): ComponentChildren;
}

function Column({ title, rows, isWide, table }: ColumnProps) {
  const [turn, setTurn] = useState(0);
  const abreast = isWide && rows.length > ROWS_AT_ONCE / 2 ? 2 : 1;
  const pages = Math.max(1, Math.ceil(rows.length / ROWS_AT_ONCE / abreast));
  useEffect(() => {
    const timer = pages > 1 ? setInterval(() => setTurn((before) => before + 1), TURN_MS) : undefined;
    return () => clearInterval(timer);
  }, [pages]);
  const page = turn % pages;
  const size = Math.ceil(rows.length / pages / abreast);
  const starts = Array.from({ length: abreast }, (_, half) => (page * abreast + half) * size);
  return (
    <section class="tourney-column" style={{ "--rows": size, "--abreast": abreast }}>
      <h2>
        {title} {pages > 1 && <small>{`${page + 1}/${pages}`}</small>}
      </h2>
      <div>{starts.map((start) => table(rows.slice(start, start + size)))}</div>
    </section>
  );
}

const rankingTable = (rows: VNode[]) => (
  <table class="tourney-table">
    <tbody>{rows}</tbody>
  </table>
);

function Ranking({ view, isWide }: { view: TournamentView; isWide: boolean }) {
  const counted = hasStandings(view);
  const rows = view.standings.map(({ player, place, points }, row) => (
    <tr key={player}>
      <td>{counted ? place : row + 1}</td>
      <th scope="row" class="tourney-name">
        <bdi>{nameOf(view, player)}</bdi>
      </th>
      <td>{counted && <b>{points}</b>}</td>
    </tr>
  ));
  const title = counted ? standingsTitle(view) : t("players-count", { count: rows.length });
  return <Column {...{ title, rows, isWide }} table={rankingTable} />;
}

/** A simul's boards, each with what its guest has scored. */
function Guests({ view, isWide }: { view: TournamentView; isWide: boolean }) {
  const pointsOf = (guest: number) => view.standings.find(({ player }) => player === guest)?.points;
  const boards = numberedBoards(view, 1).filter(({ board }) => board.result !== "--");
  const rows = boards.map(({ board: { players, result }, number }) => (
    <tr key={number}>
      <td>{number}</td>
      <th scope="row" class="tourney-name">
        <bdi>{nameOf(view, players.black)}</bdi>
      </th>
      <td>{result && <b>{pointsOf(players.black)}</b>}</td>
    </tr>
  ));
  return (
    <Column title={t("simul-against", { player: nameOf(view, GIVER) })} {...{ rows, isWide }} table={rankingTable} />
  );
}

function WhoPlaysWhom({ view }: { view: TournamentView }) {
  const round = view.rounds.length;
  const rows = pairingRows(view, round);
  const isEmptyDropIn = view.system === "drop-in" && view.stage === "playing" && rows.length === 0;
  if (round === 0 || isEmptyDropIn) {
    return (
      <div class="wall-side">
        <Doorway upright codeOnly />
        {isEmptyDropIn && <p>{t("wall-join-drop-in")}</p>}
      </div>
    );
  }
  if (view.simul || (!hasRounds(view) && rows.length === 0)) return null;
  if (!hasRounds(view) && runningBoards(view).length === 0) {
    return <Column title={t("games-without")} rows={rows} table={rankingTable} />;
  }
  const title = hasRounds(view) ? t("round-title", { round }) : t("games-now");
  return <Column {...{ title, rows }} table={(some) => <Pairings rows={some} />} />;
}

/** In a drop-in tournament, children on wood look here for their next board, so then the pairs get all the room. */
function gamesToShow(view: TournamentView): BoardView[] {
  const boards = view.stage === "playing" ? (view.rounds.at(-1)?.boards ?? []) : [];
  if (view.system !== "drop-in") return boards;
  const running = boards.filter(({ result }) => !result);
  return running.some(({ venue }) => venue === "wooden") ? [] : running;
}

export function TournamentWall({ tournament: { view, connected } }: { tournament: Tournament }) {
  const wall = useWall(view.id);
  const games = gamesToShow(view);
  const isSimulOn = view.simul && view.stage !== "entering";
  const List = isSimulOn ? Guests : Ranking;
  const boards = games.flatMap(({ game }) => wall.boards.find(({ id }) => id === game) ?? []);
  const meanwhile = isSimulOn ? simulScore(view) : view.status;
  const status = view.stage === "over" ? winnerWords(view) : meanwhile;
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
        <IconLink to={pages.tournament(view.id)} icon={ArrowLeft} label={t("to-tournament")} />
        <FullScreenButton />
        <Menu />
      </div>
      <div class="tourney-columns">
        {(hasRounds(view) || boards.length === 0) && <WhoPlaysWhom view={view} />}
        {boards.length > 0 && <Tiles boards={boards} timing={wall.timing} />}
        {(hasStandings(view) || isSimulOn || boards.length === 0) && <List view={view} isWide={boards.length === 0} />}
      </div>
      <TeamStrip view={view} />
    </main>
  );
}
