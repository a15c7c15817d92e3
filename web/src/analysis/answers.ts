// What the desk says when the coach has been asked something.

import { Eye, Lightbulb, ShieldAlert, ShieldCheck, Star, Target, TriangleAlert, X } from "lucide";
import type { GoodMove, Told } from "../api/types";
import { t } from "../base/words";
import type { Action } from "../ui/Button";
import { shapesOf } from "./AnalysisBoard";
import { practiceAction, practiceOf } from "./review/practice";
import type { Context, Explained } from "./scenes";
import { chancesInWords } from "./telling";
import { moveName } from "./tree";
import type { Topic } from "./useCoach";
import { entering } from "./useWalk";

const closing = ({ coach }: Context): Action => ({ icon: X, label: t("close"), onClick: () => coach.ask(null) });

function bestScene(context: Context, moves: GoodMove[]): Explained {
  const { walk, coach } = context;
  const shown = moves[coach.chosen];
  const first = shown?.nodes[1]?.played;
  if (!shown || !first)
    return { tone: "plain", icon: Lightbulb, text: t("analysis-no-moves"), actions: [closing(context)] };
  const origin = walk.place.moves;
  const line = { kind: "best", from: origin, origin, nodes: shown.nodes.slice(1), chances: shown.chances } as const;
  const choice = (move: GoodMove, index: number): Action => ({
    icon: index === 0 ? Star : Lightbulb,
    label: move.nodes[1]?.played?.san ?? "",
    pressed: move === shown,
    onClick: () => coach.choose(index),
  });
  const others = moves.filter((move) => move !== shown).flatMap(({ marks }) => shapesOf(marks, "blue").slice(0, 1));
  const move = moveName(first);
  const headline = coach.chosen === 0 ? t("analysis-best-is", { move }) : t("analysis-also-good", { move });
  return {
    tone: "verdict",
    icon: Lightbulb,
    headline,
    text: shown.text,
    spoken: `${headline}. ${shown.text} ${chancesInWords(shown.chances)}.`,
    shapes: [...others, ...shapesOf(shown.marks, "green")],
    actions: [
      ...(moves.length > 1 ? moves.map(choice) : []),
      { icon: Eye, label: t("analysis-show"), look: "primary", onClick: () => walk.goTo(entering(line)) },
    ],
  };
}

function threatScene(context: Context, { text, marks }: Told): Explained {
  const isReal = marks.arrows.length > 0;
  return {
    tone: isReal ? "check" : "plain",
    icon: isReal ? ShieldAlert : ShieldCheck,
    headline: isReal ? t("analysis-threat") : null,
    text,
    spoken: text,
    shapes: shapesOf(marks, "red"),
    actions: [closing(context)],
  };
}

function practiceScene(context: Context): Explained {
  const { review, view, near } = context;
  const [practice] = review ? practiceOf(review, view.reader, near) : [];
  return {
    tone: "verdict",
    icon: Target,
    headline: practice?.heading,
    text: practice?.text,
    spoken: practice && `${practice.heading}: ${practice.text}`,
    actions: [practice && practiceAction(practice), closing(context)],
  };
}

export function answerScene(context: Context, topic: Topic): Explained {
  const { best, threat } = context.coach;
  if (topic === "practice") return practiceScene(context);
  if (best?.ok) return bestScene(context, best.value.moves);
  if (threat?.ok) return threatScene(context, threat.value);
  const text = (best ?? threat)?.failure.error;
  const actions = [closing(context)];
  if (text) return { tone: "refusal", icon: TriangleAlert, text, spoken: text, actions };
  return { tone: "plain", icon: Lightbulb, text: t("analysis-thinking"), actions };
}
