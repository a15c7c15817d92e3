import type { ReviewView } from "../api/types";
import { t } from "../base/words";
import { nameOf } from "./scenes";
import type { Tour } from "./useTour";

/**
 * White's winning chances, move by move. An invisible slider lies over the drawing, so that a finger, the arrow keys
 * and a screen reader all work as they do on any slider.
 */
export function Graph({ review, tour }: { review: ReviewView; tour: Tour }) {
  const { chances } = review;
  const { stop, stops } = tour;
  const at = stop ? stop.ply + 1 : 0;
  const x = (plies: number) => (100 * plies) / Math.max(stops.length, 1);
  const y = (plies: number) => 100 - (chances[plies] ?? 50);
  const place = (plies: number) => ({ left: `${x(plies)}%`, top: `${y(plies)}%` });
  const curve = chances.map((_, plies) => `${x(plies)},${y(plies)}`).join(" ");
  const white = Math.round(chances[at] ?? 50);
  const reading = t("review-chances", { white, black: 100 - white });
  return (
    <div class="graph">
      <p aria-hidden="true">
        <span>{t("review-graph")}</span>
        <b>{reading}</b>
      </p>
      <div class="graph-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${curve} 100,${y(stops.length)} 100,100`} />
          <line x2="100" y1="50" y2="50" />
          <line class="graph-now" x1={x(at)} x2={x(at)} y2="100" />
        </svg>
        {stops.map(
          ({ ply, verdict, moment }) =>
            (moment || verdict === "blunder") && (
              <i key={ply} data-moment={moment} style={place(ply + 1)} aria-hidden="true">
                {moment}
              </i>
            ),
        )}
        <input
          type="range"
          max={stops.length}
          value={at}
          aria-label={t("review-graph")}
          aria-valuetext={`${stop ? nameOf(stop.node) : t("looking-start")}: ${reading}`}
          onInput={(event) => tour.goAfter(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
