import { AlarmClock, Check, CircleAlert, MessageCircleQuestion, TriangleAlert, X } from "lucide";
import { REFEREE } from "../animals/cast";
import type { Answer, Doubt, Side, Square } from "../api/types";
import { oneOf, t } from "../base/words";
import { SIDES } from "../board/squares";
import { targetOf } from "../board/useMoves";
import type { Scene, Sentence } from "../stage/Desk";
import { verdictSentence } from "../stage/useProof";

export function trouble(text: string): Sentence {
  return { tone: "refusal", icon: CircleAlert, text };
}

export function finding(answer: Answer): Sentence {
  const { headline, text } = answer;
  if (answer.verdict) return { ...verdictSentence(answer.verdict), headline, text };
  if (answer.finding === "impossible") return { tone: "refusal", icon: CircleAlert, headline, text };
  if (answer.slip || answer.finding === "check") return { tone: "check", icon: TriangleAlert, headline, text };
  return { tone: "plain", icon: { species: REFEREE }, headline, text };
}

export function reach({ legal, waiting }: Answer, from: Square): Sentence {
  const squares = [...new Set([...legal, ...waiting].filter((move) => move.from === from).map(targetOf))];
  const values = { from, count: squares.length, squares: oneOf(squares.sort()) };
  const early = waiting.some((move) => move.from === from);
  return { tone: "plain", icon: { species: REFEREE }, text: early ? t("reach-later", values) : t("reach", values) };
}

export function doubtScene(doubt: Doubt, settle: (yes: boolean) => void): Scene {
  return {
    tone: "question",
    icon: MessageCircleQuestion,
    text: doubt.text,
    answers: true,
    actions: [
      { icon: X, label: t("no"), onClick: () => settle(false) },
      { icon: Check, label: t("yes"), onClick: () => settle(true) },
    ],
  };
}

export function flagScene(onFlag: (side: Side | null) => void): Scene {
  const answer = (side: Side) => ({ icon: AlarmClock, label: t("side", { side }), onClick: () => onFlag(side) });
  return {
    tone: "question",
    icon: AlarmClock,
    headline: t("flag-question"),
    answers: true,
    actions: [{ icon: X, label: t("cancel"), onClick: () => onFlag(null) }, ...SIDES.map(answer)],
  };
}
