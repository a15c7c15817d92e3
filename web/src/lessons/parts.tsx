// What all screens of the lessons are made of.

import {
  Ban,
  BookOpen,
  Castle,
  Crown,
  Dices,
  DoorOpen,
  Flag,
  Footprints,
  Gem,
  Gift,
  GraduationCap,
  Grid3x3,
  Hand,
  Handshake,
  Hourglass,
  type IconNode,
  Lock,
  Map as MapShape,
  Pencil,
  Pin,
  Route,
  Scale,
  Shield,
  Sparkles,
  Split,
  Star,
  Sunrise,
  Sword,
  Swords,
  Target,
  Trophy,
  Zap,
} from "lucide";
import type { Role } from "../api/types";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { type Piece, ROLES } from "../board/placement";
import { Icon } from "../ui/Icon";
import { ButtonLink, IconLink } from "../ui/links";
import { type Earned, isComplete, MOST_STARS, rating, solvedCount } from "./stars";

const SHAPES = new Map(
  Object.entries({
    ban: Ban,
    book: BookOpen,
    castle: Castle,
    crown: Crown,
    dice: Dices,
    door: DoorOpen,
    flag: Flag,
    footprints: Footprints,
    fork: Split,
    gem: Gem,
    gift: Gift,
    grid: Grid3x3,
    hand: Hand,
    handshake: Handshake,
    hourglass: Hourglass,
    lock: Lock,
    pencil: Pencil,
    pin: Pin,
    route: Route,
    scale: Scale,
    shield: Shield,
    skewer: Sword,
    sparkles: Sparkles,
    sunrise: Sunrise,
    swords: Swords,
    target: Target,
    trophy: Trophy,
    zap: Zap,
  }),
);

export function shapeOf(picture: string | null): IconNode | Piece {
  if (ROLES.includes(picture as Role)) return `white ${picture as Role}`;
  return SHAPES.get(picture ?? "") ?? GraduationCap;
}

/** A stage's picture, in a ring that fills as its exercises are solved. */
export function Medal({ picture, earned }: { picture: string | null; earned: Earned }) {
  const shape = shapeOf(picture);
  return (
    <span class="medal" style={{ "--done": solvedCount(earned) / earned.length }}>
      <span>{typeof shape === "string" ? <i data-piece={shape} /> : <Icon shape={shape} />}</span>
    </span>
  );
}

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
