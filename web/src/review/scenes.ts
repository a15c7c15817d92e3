// What the desk says at each point of a review.

import {
  ChevronRight,
  CircleAlert,
  CornerLeftUp,
  Eye,
  Footprints,
  Lightbulb,
  OctagonAlert,
  Search,
  ThumbsUp,
  TriangleAlert,
} from "lucide";
import type { ReviewView } from "../api/types";
import { t } from "../base/words";
import type { Scene, Sentence } from "../stage/Desk";
import type { Action } from "../ui/Button";
import { moveName, type Node, signs } from "../viewer/tree";
import type { Stop, Tour } from "./useTour";

const LOOKS = {
  blunder: { tone: "refusal", icon: OctagonAlert },
  mistake: { tone: "refusal", icon: TriangleAlert },
  inaccuracy: { tone: "check", icon: CircleAlert },
} as const;

/** "12. Qd4??" */
export const nameOf = (node: Node) => (node.played ? moveName(node.played) + signs(node) : t("looking-start"));

export function lookOf({ verdict, label, variations, node }: Stop): Pick<Sentence, "tone" | "icon"> {
  if (verdict) return LOOKS[verdict];
  if (label) return { tone: "verdict", icon: ThumbsUp };
  if (variations.includes("better")) return { tone: "question", icon: Lightbulb };
  return { tone: "plain", icon: `${node.played?.side ?? "white"} pawn` };
}

function nextMoment(review: ReviewView, { stop, goAfter }: Tour): Action | false {
  const next = review.moments.find((ply) => ply > (stop?.ply ?? -1));
  const label = next === review.moments[0] ? t("review-first-moment") : t("review-next-moment");
  return next !== undefined && { icon: Footprints, label, look: "primary", onClick: () => goAfter(next + 1) };
}

export function opening(review: ReviewView): Pick<Sentence, "headline" | "text"> {
  const count = review.moments.length;
  if (count > 0) return { headline: t("review-decided", { count }), text: t("review-decided-explained") };
  if (review.moves.length === 0) return { headline: t("review-no-moves") };
  return { headline: t("review-faultless"), text: t("review-faultless-explained") };
}

function moveScene(review: ReviewView, tour: Tour, stop: Stop): Scene {
  const shows = (variation: Stop["variations"][number], look: Omit<Action, "onClick">) =>
    stop.variations.includes(variation) && { ...look, onClick: () => tour.enter(variation) };
  const moment = stop.moment && t("review-moment", { number: stop.moment });
  return {
    ...lookOf(stop),
    headline: [moment, nameOf(stop.node), stop.label].filter(Boolean).join(" · "),
    text: stop.text,
    actions: [
      shows("sequel", { icon: Eye, label: t("review-sequel") }),
      shows("better", { icon: Lightbulb, label: t("review-better") }),
      nextMoment(review, tour),
    ],
  };
}

function asideScene({ walk, stop, variation, goAfter }: Tour): Scene {
  const { node, ways } = walk;
  const plies = stop ? stop.ply + 1 : 0;
  const isOver = ways.next === undefined;
  const variationName = variation === "better" ? t("review-better") : t("review-sequel");
  const kind = node.own ? t("viewer-own") : variationName;
  return {
    tone: "question",
    icon: variation === "better" ? Lightbulb : Eye,
    headline: `${kind}: ${nameOf(node)}`,
    text: node.played?.text,
    // The first action inherits the keyboard's focus, so that one key plays the whole line.
    actions: [
      {
        icon: ChevronRight,
        repeats: true,
        label: t("proof-next"),
        look: isOver ? undefined : "primary",
        unavailable: isOver,
        onClick: () => walk.go(ways.next ?? walk.at),
      },
      {
        icon: CornerLeftUp,
        label: t("looking-to-game"),
        look: isOver ? "primary" : undefined,
        onClick: () => goAfter(plies),
      },
    ],
  };
}

export function reviewScene(review: ReviewView, tour: Tour): Scene {
  if (tour.variation || tour.walk.node.own) return asideScene(tour);
  if (tour.stop) return moveScene(review, tour, tour.stop);
  return { tone: "plain", icon: Search, ...opening(review), actions: [nextMoment(review, tour)] };
}
