import { CircleQuestionMark } from "lucide";
import type { ComponentChildren } from "preact";
import type { TournamentView } from "../api/types";
import { t } from "../base/words";
import { Icon } from "../ui/Icon";
import { Scroller } from "./controls";
import { TeamTable } from "./Teams";
import { hasRounds, hasStandings, nameOf, type Part } from "./useTournament";
import { WhyDialog } from "./WhyDialog";

export function standingsTitle(view: TournamentView): string {
  if (view.stage === "over") return t("standings-final");
  return hasRounds(view) ? t("standings-after", { round: view.rounds_counted }) : t("standings-now");
}

/** The standings with each player's rounds. `name` draws the cell that names a player. */
export function Crosstable({ view, name }: { view: TournamentView; name(player: number): ComponentChildren }) {
  const rounds = Array.from({ length: view.rounds_counted }, (_, index) => index + 1);
  return (
    <table class="tourney-table">
      <thead>
        <tr>
          <th scope="col">{t("column-place")}</th>
          <th scope="col" class="tourney-name">
            {t("name")}
          </th>
          <th scope="col">{t("column-points")}</th>
          {view.tie_breaks.map(({ short, label }) => (
            <th key={short} scope="col">
              <abbr title={label}>{short}</abbr>
            </th>
          ))}
          <th scope="col" class="tourney-row">
            {hasRounds(view) ? t("column-row") : t("column-games")}
          </th>
          {rounds.map((round) => (
            <th key={round} scope="col">
              <abbr title={t("round-title", { round })}>{t("column-round", { round })}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.standings.map(({ player, place, points, games, tie_breaks: tieBreaks, cells }, row) => (
          <tr key={player} data-mine={player === view.me || undefined}>
            <td>{place}</td>
            <th scope="row" class="tourney-name">
              {name(player)}
            </th>
            <td>
              <b>{points}</b>
            </td>
            {tieBreaks.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
            <td class="tourney-row">{hasRounds(view) ? row + 1 : games}</td>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Legend({ view }: { view: TournamentView }) {
  if (!hasRounds(view)) return <p class="tourney-legend">{t("legend-points")}</p>;
  return (
    <ul class="tourney-legend">
      {view.standings
        .filter((line) => !line.is_counted)
        .map(({ player }) => (
          <li key={player}>{t("legend-left-early", { player: nameOf(view, player) })}</li>
        ))}
      <li>{t("legend-ties")}</li>
      {view.tie_breaks.map(({ short, label, text }) => (
        <li key={short}>
          <b>{short}</b> {label}: {text}
        </li>
      ))}
      <li>{t("legend-cells")}</li>
    </ul>
  );
}

export function StandingsPanel(part: Part) {
  const { view } = part.tournament;
  const name = (player: number) => (
    <button
      type="button"
      aria-label={t("why-about", { player: nameOf(view, player) })}
      onClick={() => part.open((now) => <WhyDialog {...now} players={[player]} />)}
    >
      <span>
        <bdi>{nameOf(view, player)}</bdi>
        {view.entrants[player]?.is_withdrawn && <small> {t("withdrawn-label")}</small>}
      </span>
      <Icon shape={CircleQuestionMark} />
    </button>
  );
  if (!hasStandings(view))
    return <h2 tabIndex={-1}>{hasRounds(view) ? t("standings-none") : t("no-games-finished")}</h2>;
  return (
    <>
      <h2 tabIndex={-1}>{standingsTitle(view)}</h2>
      <Scroller label={standingsTitle(view)}>
        <Crosstable view={view} name={name} />
      </Scroller>
      <Legend view={view} />
      <TeamTable view={view} />
    </>
  );
}
