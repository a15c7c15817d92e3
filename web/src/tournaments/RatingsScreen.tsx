import { ChartLine, EyeOff } from "lucide";
import { useState } from "preact/hooks";
import type { RatedPlayer, RatingHistory, RatingList, RoomView } from "../api/types";
import { useLiveView } from "../api/useLiveView";
import { useReply } from "../api/useReply";
import { endpoints } from "../base/routes";
import { t } from "../base/words";
import { changeRoom } from "../people/room";
import { Sheet } from "../shell/Sheet";
import { Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";
import { tournamentCalls } from "./calls";
import { day, Scroller } from "./controls";

const CHART = { left: 44, width: 346, top: 12, height: 110 };
/** The chart's lines are at multiples of this. */
const STEP = 50;

function Chart({ history: { start, games } }: { history: RatingHistory }) {
  const ratings = [start, ...games.map(({ rating }) => rating)];
  const low = STEP * Math.floor(Math.min(...ratings) / STEP);
  const high = Math.max(STEP * Math.ceil(Math.max(...ratings) / STEP), low + STEP);
  const x = (index: number) => CHART.left + (CHART.width * index) / games.length;
  const y = (rating: number) => CHART.top + (CHART.height * (high - rating)) / (high - low);
  return (
    // The list below it says the same in words.
    <svg class="tourney-chart" viewBox="0 0 400 134" aria-hidden="true">
      {[low, (low + high) / 2, high].map((rating) => (
        <g key={rating}>
          <line x1={x(0)} x2={x(games.length)} y1={y(rating)} y2={y(rating)} />
          <text y={y(rating) + 5}>{rating}</text>
        </g>
      ))}
      <polyline points={ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ")} />
    </svg>
  );
}

function HistoryDialog({ player, onClose }: { player: RatedPlayer; onClose(): void }) {
  const { person } = player;
  const reply = useReply(() => tournamentCalls.history(person.id), [person.id, player.rating, player.games]);
  if (!reply) return null;
  const games = reply.ok ? reply.value.games : [];
  return (
    <Dialog title={person.name} onClose={onClose}>
      <Fault text={reply.ok ? null : reply.failure.error} />
      {reply.ok && games.length > 0 && <Chart history={reply.value} />}
      <Scroller label={t("rating-history")}>
        <ol class="tourney-history">
          {[...games].reverse().map(({ at, text, tournament, rating, change }, index) => (
            <li key={index}>
              <span>
                {text} <small>{[day(at), tournament].filter(Boolean).join(" · ")}</small>
              </span>
              <span>
                <b>{rating}</b> <small>{change < 0 ? `−${-change}` : `+${change}`}</small>
              </span>
            </li>
          ))}
        </ol>
      </Scroller>
    </Dialog>
  );
}

export function RatingsScreen({ view }: { view: RoomView }) {
  const list = useLiveView<RatingList>(endpoints.ratingsLive());
  const [shownId, show] = useState<string | null>(null);
  const { fault, run } = useTask();
  const isHidden = view.hides_ratings && !view.is_host;
  const players = (!isHidden && list.view?.players) || [];
  const shown = players.find(({ person }) => person.id === shownId);
  return (
    <Sheet title={t("ratings-title")}>
      <div class="stack tourney-ratings">
        <p>{t("ratings-explained")}</p>
        {view.is_host && (
          <Switch
            icon={EyeOff}
            label={t("ratings-hide")}
            text={t("ratings-hide-explained")}
            on={view.hides_ratings}
            onChange={(hidden) => run(() => changeRoom(tournamentCalls.hideRatings(hidden)))}
          />
        )}
        <Fault text={list.connected ? fault : t("room-offline")} />
        {isHidden && <p class="inset">{t("ratings-are-hidden")}</p>}
        {list.view && !isHidden && players.length === 0 && <p class="inset">{t("ratings-none")}</p>}
        {players.length > 0 && (
          <table class="tourney-table">
            <thead>
              <tr>
                <th scope="col" class="tourney-name">
                  {t("name")}
                </th>
                <th scope="col">{t("column-rating")}</th>
                <th scope="col">{t("column-games")}</th>
              </tr>
            </thead>
            <tbody>
              {players.map(({ person, rating, is_provisional: provisional, games }) => (
                <tr key={person.id} data-mine={person.id === view.me?.id || undefined}>
                  <th scope="row" class="tourney-name">
                    <button type="button" onClick={() => show(person.id)}>
                      <bdi>{person.name}</bdi>
                      <Icon shape={ChartLine} />
                    </button>
                  </th>
                  <td>
                    <b>{rating}</b>
                    {provisional && "?"}
                  </td>
                  <td>{games}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {players.some((player) => player.is_provisional) && <small>{t("ratings-provisional")}</small>}
      </div>
      {shown && <HistoryDialog player={shown} onClose={() => show(null)} />}
    </Sheet>
  );
}
