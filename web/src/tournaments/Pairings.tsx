import type { TournamentView } from "../api/types";
import { t } from "../base/words";
import { Icon } from "../ui/Icon";
import { VENUE_ICONS } from "./BoardRow";
import { nameOf, numberedBoards, numberInRoom, RESULT_SIGNS, runningBoards } from "./useTournament";

/** A row for each board of a round, and one for each player without one. A drop-in tournament shows only the present. */
export function pairingRows(view: TournamentView, round: number) {
  const boards = view.system === "drop-in" ? runningBoards(view) : numberedBoards(view, round);
  const free = view.rounds[round - 1]?.without_board.filter(({ player }) => !view.entrants[player]?.is_resting) ?? [];
  const name = (player: number) => (
    <td class="tourney-name">
      <bdi>{nameOf(view, player)}</bdi>
    </td>
  );
  return [
    ...boards.map(({ board, board: { players, venue, result }, number }) => (
      <tr key={`board ${number}`}>
        <th scope="row">
          <span class="tourney-where">
            {numberInRoom(view, board, number)} <Icon shape={VENUE_ICONS[venue]} />{" "}
            <span class="unseen">{t("venue", { venue })}</span>
          </span>
        </th>
        {name(players.white)}
        <td class="tourney-blank">{result && RESULT_SIGNS[result]}</td>
        {name(players.black)}
      </tr>
    )),
    ...free.map(({ player, label }) => (
      <tr key={player}>
        <td />
        {name(player)}
        <td colSpan={2} class="tourney-note">
          {label}
        </td>
      </tr>
    )),
  ];
}

/** The pairings as the wall and the printer show them. */
export function Pairings({ rows }: { rows: ReturnType<typeof pairingRows> }) {
  return (
    <table class="tourney-table">
      <thead>
        <tr>
          <th scope="col">{t("column-board")}</th>
          <th scope="col" class="tourney-name">
            {t("side", { side: "white" })}
          </th>
          <th scope="col">{t("column-result")}</th>
          <th scope="col" class="tourney-name">
            {t("side", { side: "black" })}
          </th>
        </tr>
      </thead>
      <tbody>{rows}</tbody>
    </table>
  );
}
