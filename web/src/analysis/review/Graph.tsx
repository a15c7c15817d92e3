import type { ReviewView } from "../../api/types";
import { t } from "../../base/words";
import { chancesInWords } from "../telling";
import type { Walk } from "../useWalk";
import type { Judged } from "./judged";

/**
 * White's winning chances, move by move. An invisible slider lies over the drawing, so that a finger, the arrow keys
 * and a screen reader all work as they do on any slider.
 */
export function Graph({ review, moves, walk }: { review: ReviewView; moves: Judged[]; walk: Walk }) {
  const { chances } = review;
  const at = Math.max(walk.game.indexOf(walk.ways.game ?? walk.at), 0);
  const x = (plies: number) => (100 * plies) / Math.max(moves.length, 1);
  const y = (plies: number) => 100 - (chances[plies] ?? 50);
  const place = (plies: number) => ({ left: `${x(plies)}%`, top: `${y(plies)}%` });
  const curve = chances.map((_, plies) => `${x(plies)},${y(plies)}`).join(" ");
  return (
    <div class="graph">
      <div class="graph-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${curve} 100,${y(moves.length)} 100,100`} />
          <line x2="100" y1="50" y2="50" />
          <line class="graph-now" x1={x(at)} x2={x(at)} y2="100" />
        </svg>
        {moves.map(
          ({ ply, verdict, moment }) =>
            (moment || verdict === "blunder") && (
              <i key={ply} data-moment={moment} style={place(ply + 1)} aria-hidden="true">
                {moment}
              </i>
            ),
        )}
        <input
          type="range"
          max={moves.length}
          value={at}
          title={t("review-graph")}
          aria-label={t("review-graph")}
          aria-valuetext={`${moves[at - 1]?.name ?? t("looking-start")}: ${chancesInWords(chances[at] ?? 50)}`}
          onInput={(event) => walk.go(walk.game[event.currentTarget.valueAsNumber] ?? 0)}
        />
      </div>
    </div>
  );
}
