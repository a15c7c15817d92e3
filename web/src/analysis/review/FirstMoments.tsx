import { OctagonAlert } from "lucide";
import type { FirstMoment } from "../../api/types";
import { t } from "../../base/words";
import { Icon } from "../../ui/Icon";
import type { Walk } from "../useWalk";

/** The greatest blunders, to read while the rest of the game is searched. */
export function FirstMoments({ moments, walk }: { moments: FirstMoment[]; walk: Walk }) {
  function show(node: number) {
    walk.go(node);
    // On a phone the board is above this list.
    scrollTo(0, 0);
  }
  return (
    <section class="overview" aria-label={t("review-first-moments")}>
      <h2>{t("review-first-moments")}</h2>
      <ol class="highlights">
        {moments.map(({ ply, name, player, text }) => (
          <li key={ply}>
            <button type="button" data-tone="refusal" onClick={() => show(walk.game[ply + 1] ?? 0)}>
              <span class="badge">
                <Icon shape={OctagonAlert} />
              </span>
              <span>
                <b>{name}</b> <bdi>{player}</bdi>
                <small>{text}</small>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
