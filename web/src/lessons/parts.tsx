// What all screens of the lessons are made of.

import { Map as MapShape, Star } from "lucide";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Icon } from "../ui/Icon";
import { ButtonLink, IconLink } from "../ui/links";
import { type Earned, isComplete, MOST_STARS, rating, solvedCount } from "./stars";

export function StarShape() {
  return (
    <span class="gold-star">
      <Icon shape={Star} />
    </span>
  );
}

/** Those that are not earned are hollow. */
export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={t("learn-stars", { count })}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <span key={index} class={index < count ? "gold-star" : "no-star"}>
          <Icon shape={Star} />
        </span>
      ))}
    </span>
  );
}

/** A stage's stars, or how far it has got. */
export function Standing({ earned }: { earned: Earned }) {
  if (isComplete(earned)) return <Stars count={rating(earned)} />;
  return <small>{t("learn-solved", { solved: solvedCount(earned), all: earned.length })}</small>;
}

export function PathLink() {
  return <IconLink to={pages.lessons()} icon={MapShape} label={t("learn-all")} />;
}

export function PathButton() {
  return <ButtonLink to={pages.lessons()} icon={MapShape} label={t("learn-all")} />;
}
