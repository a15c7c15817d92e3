import type { TournamentView } from "../api/types";
import { locale, t } from "../base/words";
import { Scroller } from "./controls";

const share = (percent: number) => (percent / 100).toLocaleString(locale(), { style: "percent" });

export function TeamTable({ view: { teams } }: { view: TournamentView }) {
  if (teams.length === 0) return null;
  return (
    <>
      <h2>{t("teams")}</h2>
      <Scroller label={t("teams")}>
        <table class="tourney-table">
          <thead>
            <tr>
              <th scope="col">{t("column-place")}</th>
              <th scope="col" class="tourney-name">
                {t("team")}
              </th>
              {[t("column-share"), t("column-points"), t("column-games"), t("column-players")].map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {teams.map(({ name, place, percent, points, games, players }) => (
              <tr key={name}>
                <td>{place}</td>
                <th scope="row" class="tourney-name">
                  <bdi>{name}</bdi>
                </th>
                <td>
                  <b>{games > 0 ? share(percent) : "–"}</b>
                </td>
                <td>{points}</td>
                <td>{games}</td>
                <td>{players}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="tourney-legend">{t("legend-teams")}</p>
    </>
  );
}

/** The wall has room for so many. */
const ON_THE_WALL = 8;

export function TeamStrip({ view }: { view: TournamentView }) {
  const teams = view.teams.filter(({ games }) => games > 0).slice(0, ON_THE_WALL);
  if (teams.length === 0) return null;
  return (
    <ol class="tourney-teams" aria-label={t("teams")}>
      {teams.map(({ name, place, percent }) => (
        <li key={name}>
          <span>{place}</span> <bdi>{name}</bdi> <b>{share(percent)}</b>
        </li>
      ))}
    </ol>
  );
}
