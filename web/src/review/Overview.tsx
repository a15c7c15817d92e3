import type { ReviewView, Side } from "../api/types";
import { t } from "../base/words";
import { SIDES } from "../board/squares";
import { Icon } from "../ui/Icon";
import { lookOf, nameOf } from "./scenes";
import type { Stop, Tour } from "./useTour";

interface OverviewProps {
  review: ReviewView;
  tour: Tour;
}

export function accuracyOf(review: ReviewView, side: Side): string {
  const accuracy = review.accuracy[side];
  return accuracy === null ? "–" : t("review-percent", { percent: Math.round(accuracy) });
}

function Highlight({ review, tour, stop }: OverviewProps & { stop: Stop }) {
  const { tone, icon } = lookOf(stop);
  function show() {
    tour.goAfter(stop.ply + 1);
    // On a phone the board is above this list.
    scrollTo(0, 0);
  }
  return (
    <li>
      <button type="button" data-tone={tone} aria-current={tour.stop?.ply === stop.ply || undefined} onClick={show}>
        <span class="badge">{stop.moment ?? (typeof icon !== "string" && <Icon shape={icon} />)}</span>
        <span>
          <b>{nameOf(stop.node)}</b> <bdi>{review.labels[stop.node.played?.side ?? "white"]}</bdi>
          <small>{stop.text}</small>
        </span>
      </button>
    </li>
  );
}

function Highlights({ title, plies, ...props }: OverviewProps & { title: string; plies: number[] }) {
  if (plies.length === 0) return null;
  const stops = props.tour.stops.filter(({ ply }) => plies.includes(ply));
  return (
    <>
      <h2>{title}</h2>
      <ol class="highlights">
        {stops.map((stop) => (
          <Highlight key={stop.ply} {...props} stop={stop} />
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

export function Overview(props: OverviewProps) {
  const { review } = props;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do
    <section class="overview" tabIndex={0} aria-label={t("review-overview")}>
      <Highlights {...props} title={t("review-moments")} plies={review.moments} />
      <Highlights {...props} title={t("review-credits")} plies={review.credits} />
      <h2>{t("review-tally")}</h2>
      <Tally review={review} />
      <small>{t("review-tally-explained")}</small>
    </section>
  );
}
