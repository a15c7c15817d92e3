// What the desk says on the wall and on a tablet.

import { Check, Hand, MessageCircleQuestion, WifiOff } from "lucide";
import { shapeInWords } from "../analysis/telling";
import type { ClassAnswer, DemonstrationView, Failure } from "../api/types";
import { t } from "../base/words";
import type { Sentence } from "../stage/Desk";
import type { WallView } from "./usePresenting";

/** More do not fit, and the board has them all. */
const LISTED_ANSWERS = 6;

function slideSentence({ headline, text, turn, checked }: DemonstrationView): Sentence {
  const toMove = t("setup-turn-of", { side: turn });
  return { tone: checked ? "check" : "plain", icon: `${turn} pawn`, headline, text: text || toMove };
}

export function troubleSentence(connected: boolean, failure: Failure | null): Sentence | null {
  if (!connected) return { tone: "refusal", icon: WifiOff, text: t("room-offline") };
  if (!failure || failure.error === t("unreachable")) return null;
  return { tone: "refusal", icon: Hand, text: failure.error };
}

/** It keeps what the board is about, such as the task of an exercise. */
function question({ turn, ...slide }: DemonstrationView, ...lines: string[]): Sentence {
  const text = [slide.text || slide.headline, ...lines].filter(Boolean).join("\n");
  return { tone: "question", icon: MessageCircleQuestion, headline: t("demonstration-question", { side: turn }), text };
}

const counted = ({ written, count }: ClassAnswer) => t("demonstration-votes", { move: written, count });

export function wallSentence(view: WallView): Sentence {
  const { answered, answers } = view.presenter;
  if (!view.is_asking) return slideSentence(view);
  const listed = answers?.slice(0, LISTED_ANSWERS).map(counted) ?? [];
  return question(view, t("demonstration-answered", { count: answered }), listed.join("\u00a0· "));
}

export function tabletSentence(view: DemonstrationView): Sentence {
  if (!view.is_asking) return slideSentence(view);
  if (!view.my_answer) return question(view, t("demonstration-play-it"));
  const headline = t("demonstration-your-answer", { move: view.my_answer.written });
  return { tone: "verdict", icon: Check, headline, text: t("demonstration-may-change") };
}

/** For a screen reader: the sentence, and what is drawn. */
export function inWords({ headline, text }: Sentence, { shapes, reach }: DemonstrationView): string {
  const reached = reach && t("demonstration-reach", { from: reach.from, count: reach.squares.length });
  return [headline, text, ...shapes.map(shapeInWords), reached, reach?.squares.join(", ")].filter(Boolean).join(" ");
}
