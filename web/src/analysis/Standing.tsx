// How things stand: the players with their captures and clocks, the opening, and the chances.

import type { AnalysisView, Side } from "../api/types";
import { t } from "../base/words";
import { formatTime } from "../clock/time";
import { PlayerBar } from "../stage/PlayerBar";
import { chancesInWords } from "./telling";
import { turnAt } from "./tree";
import type { Walk } from "./useWalk";

const nodesOnPath = (walk: Walk) => walk.path.flatMap((index) => walk.nodes[index] ?? []);

export function Player({ view, walk, side }: { view: AnalysisView; walk: Walk; side: Side }) {
  const own = nodesOnPath(walk).filter(({ played }) => played?.side === side);
  const captured = own.flatMap(({ played }) => played?.captured ?? []);
  // Before its first move a side has about as much time as after it.
  const timed = own.at(-1) ?? walk.nodes.find(({ played }) => played?.side === side);
  const label = view.game.labels[side];
  const rating = view.tags.find(([name]) => name.toLowerCase() === `${side}elo`)?.[1];
  return (
    <PlayerBar
      {...{ side, captured }}
      label={rating ? `${label} (${rating})` : label}
      toMove={turnAt(walk.node) === side}
    >
      {timed?.clock_ms !== undefined && walk.isPlayed && (
        <span class="time">
          <span class="unseen">{t("time-of", { player: label })} </span>
          {formatTime(timed.clock_ms)}
        </span>
      )}
    </PlayerBar>
  );
}

function Chances({ chances }: { chances: number }) {
  const white = Math.round(chances);
  const label = `${t("review-graph")}: ${chancesInWords(chances)}`;
  return (
    <div class="chances" role="img" aria-label={label} title={label}>
      <b>{t("review-percent", { percent: white })}</b>
      <span>
        <i style={{ width: `${white}%` }} />
      </span>
      <b>{t("review-percent", { percent: 100 - white })}</b>
    </div>
  );
}

export function Standing({ walk, chances }: { walk: Walk; chances?: number }) {
  const opening = nodesOnPath(walk).findLast((node) => node.opening)?.opening;
  return (
    <div class="standing">
      <p class="opening" title={opening?.name}>
        {opening && (
          <>
            <b>{opening.eco}</b> {opening.name}
          </>
        )}
      </p>
      {chances !== undefined && <Chances chances={chances} />}
    </div>
  );
}
