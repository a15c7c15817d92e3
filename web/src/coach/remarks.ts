// How the coach's remarks are shown and told, at a table and in a puzzle.

import { Lightbulb } from "lucide";
import type { Remark } from "../api/types";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import type { Sentence } from "../stage/Desk";
import type { Action } from "../ui/Button";

export function remarkSentence(remark: Remark, tone: Sentence["tone"], icon: Sentence["icon"]): Sentence {
  const { marks: _, ...words } = remark;
  return { tone, icon, ...words };
}

export function tell(remark: Pick<Remark, "headline" | "text"> | null | undefined): void {
  const stop = remark && /[.!?]$/.test(remark.headline) ? "" : ".";
  if (remark) announce(remark.headline + stop, remark.text);
}

export const hintAction = (onClick: () => void): Action => ({ icon: Lightbulb, label: t("coach-hint"), onClick });

/** Whoever types their moves can type the name of that button too. */
export const asksForHint = (typed: string) => typed.toLowerCase() === t("coach-hint").toLowerCase();
