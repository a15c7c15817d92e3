import { GraduationCap, Puzzle } from "lucide";
import type { PracticeAdvice, ReviewView, Side } from "../../api/types";
import { navigate } from "../../base/router";
import { pages } from "../../base/routes";
import { t } from "../../base/words";
import type { Action } from "../../ui/Button";

export interface Practice extends PracticeAdvice {
  side: Side;
  heading: string;
}

/** The reader's one thing to practise, or each player's if it is not known who reads. */
export function practiceOf(review: ReviewView, reader: Side | null, near: Side): Practice[] {
  const sides: Side[] = reader ? [reader] : [near, near === "white" ? "black" : "white"];
  return sides.flatMap((side) => {
    const advice = review.practice[side];
    const heading = reader ? t("review-practice") : t("review-practice-of", { player: review.labels[side] });
    return advice ? { ...advice, side, heading } : [];
  });
}

export function practiceAction({ place }: Practice): Action {
  return place.kind === "puzzles"
    ? { icon: Puzzle, label: t("review-to-puzzles"), look: "primary", onClick: () => navigate(pages.puzzles(place.id)) }
    : {
        icon: GraduationCap,
        label: t("review-to-lesson"),
        look: "primary",
        onClick: () => navigate(pages.lesson(place.id)),
      };
}
