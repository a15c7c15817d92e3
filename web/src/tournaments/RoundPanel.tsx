import { ChevronLeft, ChevronRight, CircleQuestionMark, Grid2x2, Hand, Printer, Tablet } from "lucide";
import { useState } from "preact/hooks";
import type { RoundView, Venue } from "../api/types";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Button, IconButton } from "../ui/Button";
import { ButtonLink } from "../ui/links";
import { AddBoardDialog } from "./BoardDialog";
import { BoardRow } from "./BoardRow";
import { lacksBoards, nameOf, type Part } from "./useTournament";
import { WhyDialog } from "./WhyDialog";

function WithoutBoard({ part, round, sheet }: { part: Part; round: number; sheet: RoundView }) {
  const { view } = part.tournament;
  return (
    <>
      {sheet.without_board.map(({ player, label }) => (
        <li key={player} class="tourney-free" data-mine={player === view.me || undefined}>
          <span class="person-words">
            <bdi>{nameOf(view, player)}</bdi> <small>{label}</small>
          </span>
          <IconButton
            icon={CircleQuestionMark}
            label={t("why-about", { player: nameOf(view, player) })}
            onClick={() => part.open((now) => <WhyDialog {...now} players={[player]} round={round} />)}
          />
        </li>
      ))}
    </>
  );
}

function RoundTools({ part, sheet }: { part: Part; sheet: RoundView }) {
  const { stage, system, id, rounds } = part.tournament.view;
  const all = (venue: Venue) => () => part.send({ do: "venue", round: rounds.length, players: null, venue });
  return (
    <div class="tourney-buttons">
      {system === "swiss" &&
        stage !== "over" &&
        sheet.without_board.length > 1 &&
        !lacksBoards(part.tournament.view) && (
          <Button icon={Hand} label={t("add-board")} onClick={() => part.open((now) => <AddBoardDialog {...now} />)} />
        )}
      {stage === "paired" && sheet.boards.length > 1 && !IS_OFFLINE_APP && (
        <>
          <Button icon={Tablet} label={t("all-screens")} onClick={all("screens")} />
          <Button icon={Grid2x2} label={t("all-wooden")} onClick={all("wooden")} />
        </>
      )}
      <ButtonLink to={pages.tournamentPrint(id)} icon={Printer} label={t("tournament-print")} />
    </div>
  );
}

export function RoundPanel(part: Part) {
  const { rounds } = part.tournament.view;
  const [round, setRound] = useState(rounds.length);
  const sheet = rounds[round - 1];
  if (!sheet) return null;
  return (
    <>
      <div class="tourney-title">
        <h2 tabIndex={-1} aria-live="polite">
          {t("round-title", { round })}
        </h2>
        {rounds.length > 1 && (
          <>
            <IconButton
              icon={ChevronLeft}
              label={t("round-earlier")}
              unavailable={round === 1}
              onClick={() => setRound(round - 1)}
            />
            <IconButton
              icon={ChevronRight}
              label={t("round-later")}
              unavailable={round === rounds.length}
              onClick={() => setRound(round + 1)}
            />
          </>
        )}
      </div>
      <ol class="tourney-boards">
        {sheet.boards.map((board, index) => (
          <BoardRow key={index} {...{ part, round, board }} number={index + 1} />
        ))}
        <WithoutBoard {...{ part, round, sheet }} />
      </ol>
      {part.isHost && round === rounds.length && <RoundTools part={part} sheet={sheet} />}
    </>
  );
}
