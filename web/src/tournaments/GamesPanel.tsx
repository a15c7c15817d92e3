import { ChevronDown } from "lucide";
import { useState } from "preact/hooks";
import type { WithoutBoard } from "../api/types";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { BoardRow } from "./BoardRow";
import { PlayerTile } from "./PlayersPanel";
import { numberedBoards, type Part, runningBoards } from "./useTournament";

/** Of the finished games, so many are listed at first. */
const LATEST = 10;

function Boards({ part, boards }: { part: Part; boards: ReturnType<typeof numberedBoards> }) {
  if (boards.length === 0) return null;
  return (
    <ol class="tourney-boards">
      {boards.map(({ board, number }) => (
        <BoardRow key={number} {...{ part, board, number }} round={1} />
      ))}
    </ol>
  );
}

function Free({ part, free }: { part: Part; free: WithoutBoard[] }) {
  const { entrants, plan } = part.tournament.view;
  const needsDevice = part.isHost && plan.venue === "screens";
  const tile = ({ player, label }: WithoutBoard) => {
    const entrant = entrants[player];
    if (!entrant) return null;
    const note = needsDevice && !entrant.is_here && !entrant.is_resting ? t("no-device") : label;
    return <PlayerTile key={player} {...{ part, entrant, note }} />;
  };
  return <div class="people">{free.map(tile)}</div>;
}

/** The boards of a tournament without rounds: those that are running, who waits, and the results so far. */
export function GamesPanel(part: Part) {
  const { view } = part.tournament;
  const [showsAll, setShowsAll] = useState(false);
  const free = view.rounds[0]?.without_board ?? [];
  const running = runningBoards(view);
  const finished = numberedBoards(view, 1)
    .filter(({ board }) => board.result)
    .reverse();
  return (
    <>
      {view.stage === "playing" && <h2 tabIndex={-1}>{running.length > 0 ? t("games-now") : t("games-none")}</h2>}
      <Boards part={part} boards={running} />
      {free.length > 0 && <h2>{t("games-without")}</h2>}
      {free.length > 0 && <Free part={part} free={free} />}
      {finished.length > 0 && <h2 tabIndex={-1}>{t("games-finished")}</h2>}
      <Boards part={part} boards={showsAll ? finished : finished.slice(0, LATEST)} />
      {!showsAll && finished.length > LATEST && (
        <Button
          icon={ChevronDown}
          label={t("games-all", { count: finished.length })}
          onClick={() => setShowsAll(true)}
        />
      )}
    </>
  );
}
