import { CircleQuestionMark, Eye, Grid2x2, Pencil, Tablet, TriangleAlert } from "lucide";
import type { BoardView, Side, Venue } from "../api/types";
import { Link } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Button, IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { BoardDialog } from "./BoardDialog";
import { hasRounds, idsAt, namesAt, numberInRoom, type Part, PLAYED, RESULT_SIGNS, resultWords } from "./useTournament";
import { WhyDialog } from "./WhyDialog";

export const VENUE_ICONS = { screens: Tablet, wooden: Grid2x2 };

interface RowProps {
  part: Part;
  round: number;
  number: number;
  board: BoardView;
}

function VenueButtons({ part, round, board }: RowProps) {
  const players = idsAt(part.tournament.view, board);
  const button = (venue: Venue) => (
    <Button
      icon={VENUE_ICONS[venue]}
      label={t("venue", { venue })}
      pressed={board.venue === venue}
      onClick={() => part.send({ do: "venue", round, players, venue })}
    />
  );
  return (
    <>
      {button("screens")}
      {button("wooden")}
    </>
  );
}

function ResultButtons({ part, round, number, board }: RowProps) {
  const { view } = part.tournament;
  return (
    <>
      {PLAYED.map((result) => (
        <button
          key={result}
          type="button"
          class="button"
          aria-label={`${RESULT_SIGNS[result]} ${resultWords(result, namesAt(view, board))}`}
          aria-pressed={board.result === result}
          onClick={() => part.send({ do: "result", round, board: number, players: idsAt(view, board), result })}
        >
          {RESULT_SIGNS[result]}
        </button>
      ))}
    </>
  );
}

function State({ part, board }: RowProps) {
  const { view } = part.tournament;
  const { result, game, venue } = board;
  const content = result ? (
    <span class="tourney-result">
      <b>{RESULT_SIGNS[result]}</b>{" "}
      <small class={PLAYED.includes(result) ? "unseen" : undefined}>
        {result === "--" && !hasRounds(view) ? t("result-unplayed") : resultWords(result, namesAt(view, board))}
      </small>
    </span>
  ) : (
    <span>{game ? t("board-watch") : t("venue", { venue })}</span>
  );
  return game ? (
    <Link to={pages.game(game)} class="button">
      <Icon shape={Eye} />
      {content}
    </Link>
  ) : (
    <span class="tourney-state">
      <Icon shape={VENUE_ICONS[venue]} />
      {content}
    </span>
  );
}

/** An earlier round is corrected in the dialog, so that no stray tap can do it. */
function Middle(row: RowProps) {
  const { view } = row.part.tournament;
  const { result, venue } = row.board;
  const isPast = hasRounds(view) ? row.round < view.rounds.length : result;
  if (!row.part.isHost || isPast) return <State {...row} />;
  if (view.stage === "paired") return result || IS_OFFLINE_APP ? <State {...row} /> : <VenueButtons {...row} />;
  return venue === "wooden" && (!result || PLAYED.includes(result)) ? <ResultButtons {...row} /> : <State {...row} />;
}

export function BoardRow(row: RowProps) {
  const { part, round, number, board } = row;
  const { view } = part.tournament;
  const names = namesAt(view, board);
  const players = [board.players.white, board.players.black];
  const inRoom = numberInRoom(view, board, number);
  const needsDevices = part.isHost && board.venue === "screens" && !board.result;
  const player = (side: Side) => (
    <span class="tourney-player" data-side={side}>
      <i data-piece={`${side} pawn`} role="img" aria-label={t("side", { side })} />
      <span class="person-words">
        <bdi>{names[side]}</bdi>{" "}
        {needsDevices && !view.entrants[board.players[side]]?.is_here ? (
          <small class="tourney-warning">
            <Icon shape={TriangleAlert} /> {t("no-device")}
          </small>
        ) : (
          round > 1 && <small>{t("points-before", { points: board.points[side] })}</small>
        )}
      </span>
    </span>
  );
  return (
    <li class="tourney-board" data-mine={(view.me !== null && players.includes(view.me)) || undefined}>
      <b class="tourney-number">
        {inRoom && <span class="unseen">{t("column-board")} </span>}
        {inRoom}
      </b>
      {player("white")}
      {player("black")}
      <div class="tourney-middle">
        <Middle {...row} />
      </div>
      <div class="tourney-tools">
        {hasRounds(view) && (
          <IconButton
            icon={CircleQuestionMark}
            label={t("why-board", { number })}
            onClick={() => part.open((now) => <WhyDialog {...now} {...{ players, round }} />)}
          />
        )}
        {part.isHost && (
          <IconButton
            icon={Pencil}
            label={hasRounds(view) ? t("board-change", { number }) : t("game-change", names)}
            onClick={() => part.open((now) => <BoardDialog {...now} {...{ round, number, board }} />)}
          />
        )}
      </div>
      {board.warning && (
        <small class="tourney-warning">
          <Icon shape={TriangleAlert} /> {board.warning}
        </small>
      )}
    </li>
  );
}
