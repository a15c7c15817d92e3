import { ChartSpline } from "lucide";
import { navigate } from "../shell/router";
import { t } from "../shell/words";
import type { Action } from "../ui/Button";

/** Opens the review of a game that was played here, or imported. */
export function reviewAction(kind: "game" | "library", id: string): Action {
  return { icon: ChartSpline, label: t("review"), onClick: () => navigate(`/review/${kind}/${id}`) };
}
