import type { RenderableProps } from "preact";
import type { ReviewView, Side } from "../../api/types";
import { t } from "../../base/words";
import { SIDES } from "../../board/squares";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Walk } from "../useWalk";
import { type Judged, lookOf } from "./judged";
import { type Practice, practiceAction } from "./practice";

interface OverviewProps {
  review: ReviewView;
  moves: Judged[];
  walk: Walk;
}

function accuracyOf(review: ReviewView, side: Side): string {
  const accuracy = review.accuracy[side];
  return accuracy === null ? "–" : t("review-percent", { percent: Math.round(accuracy) });
}

function Highlight({ review, walk, move }: OverviewProps & { move: Judged }) {
  const node = walk.game[move.ply + 1] ?? 0;
  const { tone, icon } = lookOf(move);
  function show() {
    walk.go(node);
    // On a phone the board is above this list.
    scrollTo(0, 0);
  }
  return (
    <li>
      <button type="button" data-tone={tone} aria-current={walk.at === node || undefined} onClick={show}>
        <span class="badge">{move.moment ?? (typeof icon !== "string" && <Icon shape={icon} />)}</span>
        <span>
          <b>{move.name}</b> <bdi>{review.labels[move.node.played?.side ?? "white"]}</bdi>
          <small>{move.text}</small>
        </span>
      </button>
    </li>
  );
}

function Highlights({ title, plies, ...props }: OverviewProps & { title: string; plies: number[] }) {
  if (plies.length === 0) return null;
  const chosen = props.moves.filter(({ ply }) => plies.includes(ply));
  return (
    <>
      <h2>{title}</h2>
      <ol class="highlights">
        {chosen.map((move) => (
          <Highlight key={move.ply} {...props} move={move} />
        ))}
      </ol>
    </>
  );
}

function Tally({ review }: { review: ReviewView }) {
  const row = (title: string, value: (side: Side) => string | number | undefined) => (
    <tr key={title}>
      <th scope="row">{title}</th>
      {SIDES.map((side) => (
        <td key={side}>{value(side)}</td>
      ))}
    </tr>
  );
  const faults = [t("review-inaccuracies"), t("review-mistakes"), t("review-blunders")];
  return (
    <table class="tally">
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col">
              <bdi>{review.labels[side]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row(t("review-accuracy"), (side) => accuracyOf(review, side))}
        {faults.map((title, index) => row(title, (side) => review.faults[side][index]))}
      </tbody>
    </table>
  );
}

function ToPractise({ practice, moves }: { practice: Practice; moves: Judged[] }) {
  const where = practice.plies.map((ply) => moves[ply]?.name).join(", ");
  return (
    <>
      <h2>{practice.heading}</h2>
      <div class="practice-advice">
        <b>{practice.text}</b>
        <small>
          {practice.title}: {where}
        </small>
        <Button {...practiceAction(practice)} />
      </div>
    </>
  );
}

export function Overview({ practice, children, ...props }: RenderableProps<OverviewProps & { practice: Practice[] }>) {
  const { review } = props;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do
    <section class="overview" tabIndex={0} aria-label={t("review-overview")}>
      <Highlights {...props} title={t("review-moments")} plies={review.moments} />
      <Highlights {...props} title={t("review-credits")} plies={review.credits} />
      {practice.map((advice) => (
        <ToPractise key={advice.side} practice={advice} moves={props.moves} />
      ))}
      {children}
      <h2>{t("review-tally")}</h2>
      <Tally review={review} />
      <small>{t("review-tally-explained")}</small>
    </section>
  );
}
