// What the desk says about the position on the board.

import {
  ChartSpline,
  ChevronRight,
  CornerLeftUp,
  Eye,
  Footprints,
  Hand,
  Lightbulb,
  MessageSquareText,
  Play,
  Search,
  Target,
} from "lucide";
import type { AnalysisView, ReviewView, Shape, Side } from "../api/types";
import { t } from "../base/words";
import type { Scene, Sentence } from "../stage/Desk";
import { verdictSentence } from "../stage/useProof";
import type { Action } from "../ui/Button";
import { answerScene } from "./answers";
import { drawingScene } from "./Pen";
import { type Judged, lookOf } from "./review/judged";
import { practiceOf } from "./review/practice";
import type { Reviewing } from "./review/useReview";
import { Choices } from "./Stepper";
import { remarks } from "./telling";
import { moveName, type Node, signs, turnAt } from "./tree";
import type { Coach } from "./useCoach";
import type { Drawing } from "./useDrawing";
import type { Edits } from "./useEdits";
import type { Trial } from "./useTrial";
import { type CoachLine, entering, type Walk } from "./useWalk";

/** All that is on the analysis board. */
export interface Context extends Reviewing {
  view: AnalysisView;
  walk: Walk;
  edits: Edits;
  trial: Trial;
  coach: Coach;
  drawing: Drawing;
  near: Side;
  startReview(): void;
  playOn(): void;
}

/** A scene, with the arrows and rings that go with it. */
export interface Explained extends Scene {
  shapes?: Shape[];
}

const nameOf = (node: Node) => (node.played ? moveName(node.played) + signs(node) : t("looking-start"));

export function reviewOutcome(review: ReviewView): Pick<Sentence, "headline" | "text"> {
  const count = review.moments.length;
  if (count > 0) return { headline: t("review-decided", { count }), text: t("review-decided-explained") };
  if (review.moves.length === 0) return { headline: t("review-no-moves") };
  return { headline: t("review-faultless"), text: t("review-faultless-explained") };
}

export const waitingText = ({ progress }: Reviewing) =>
  progress?.waiting ? t("review-waiting") : t("review-searching");

/** Through the deciding moments, and at last to the thing to practise. */
function onward(review: ReviewView, { walk, coach, view, near }: Context): Action | false {
  const next = review.moments.find((ply) => ply >= walk.place.moves.length);
  if (next !== undefined) {
    const label = next === review.moments[0] ? t("review-first-moment") : t("review-next-moment");
    return { icon: Footprints, label, look: "primary", onClick: () => walk.go(walk.game[next + 1] ?? 0) };
  }
  const ending: Action = {
    icon: Target,
    label: t("review-practise"),
    look: "primary",
    onClick: () => coach.ask("practice"),
  };
  return practiceOf(review, view.reader, near).length > 0 && ending;
}

/** Where to go from here, whatever the sentence is. */
function ways(context: Context): Scene["actions"] {
  const { walk, review, isWanted, trial, view } = context;
  const { game } = walk.ways;
  if (game !== undefined) return [{ icon: CornerLeftUp, label: t("looking-to-game"), onClick: () => walk.go(game) }];
  if (review) return [onward(review, context)];
  return [
    { icon: Play, label: t("play-on"), unavailable: Boolean(trial.verdict), onClick: context.playOn },
    !isWanted && view.game.plies > 0 && { icon: ChartSpline, label: t("review"), onClick: context.startReview },
  ];
}

function judgedScene(context: Context, judged: Judged): Explained {
  const { walk } = context;
  const origin = walk.place.moves;
  const shows = (line: Omit<CoachLine, "origin">, look: Omit<Action, "onClick">) =>
    line.nodes.length > 0 && { ...look, onClick: () => walk.goTo(entering({ ...line, origin })) };
  const sequel = { kind: "sequel", from: origin, nodes: judged.sequel, chances: judged.chances } as const;
  const better = {
    kind: "better",
    from: origin.slice(0, -1),
    nodes: judged.better,
    chances: judged.chancesBefore,
  } as const;
  const moment = context.review && walk.isPlayed && judged.moment && t("review-moment", { number: judged.moment });
  const said = remarks(walk.node);
  return {
    ...lookOf(judged),
    headline: [moment, judged.name, judged.label].filter(Boolean).join(" · "),
    text: judged.text,
    extra: said && <p class="own-comment">{said}</p>,
    shapes: judged.node.shapes,
    actions: [
      shows(sequel, { icon: Eye, label: t("review-sequel") }),
      shows(better, { icon: Lightbulb, label: t("review-better") }),
      ...ways(context),
    ],
  };
}

function lineScene({ walk }: Context, { kind, origin }: CoachLine): Scene {
  const { node, ways, game } = walk;
  const isOver = ways.next === undefined;
  const title = { sequel: t("review-sequel"), better: t("review-better"), best: t("analysis-best-line") }[kind];
  const leadsToGame =
    game.length > 1 && origin.every((uci, ply) => walk.nodes[game[ply + 1] ?? 0]?.played?.uci === uci);
  return {
    tone: "question",
    icon: kind === "sequel" ? Eye : Lightbulb,
    headline: `${title}: ${nameOf(node)}`,
    text: node.played?.text,
    // The first action inherits the keyboard's focus, so that one key plays the whole line.
    actions: [
      {
        icon: ChevronRight,
        label: t("proof-next"),
        repeats: true,
        look: isOver ? undefined : "primary",
        unavailable: isOver,
        onClick: () => walk.go(ways.next ?? walk.at),
      },
      {
        icon: CornerLeftUp,
        label: leadsToGame ? t("looking-to-game") : t("analysis-leave-line"),
        look: isOver ? "primary" : undefined,
        onClick: () => walk.goTo({ moves: origin, tried: true }),
      },
    ],
  };
}

function plainSentence(context: Context): Sentence {
  const { walk, trial, coach, view, review, failure } = context;
  const { node } = walk;
  const said = remarks(node);
  if (walk.at === 0 && review) return { tone: "plain", icon: Search, ...reviewOutcome(review) };
  if (walk.at === 0 && context.isWanted && !failure) return { tone: "plain", icon: Search, text: waitingText(context) };
  if (trial.verdict && !node.comment) return verdictSentence(trial.verdict);
  const hint = view.game.plies > 0 ? t("analysis-game-hint") : t("analysis-position-hint");
  const judging = coach.judging && (coach.judging.failure ?? t("analysis-thinking"));
  return {
    tone: "plain",
    icon: said ? MessageSquareText : `${node.played?.side ?? turnAt(node)} pawn`,
    headline: nameOf(node),
    text: said || judging || node.played?.text || hint,
    rule: trial.verdict?.rule,
    extra: walk.forks[walk.at]?.branches.length ? <Choices walk={walk} /> : null,
  };
}

export function analysisScene(context: Context): Explained {
  const { walk, edits, coach, drawing } = context;
  if (edits.setback) {
    const { error, refused } = edits.setback;
    return { tone: "refusal", icon: Hand, text: error, rule: refused?.rule, actions: ways(context) };
  }
  if (drawing.isOn) return drawingScene(drawing);
  if (coach.topic) return answerScene(context, coach.topic);
  if (walk.place.line) return lineScene(context, walk.place.line);
  if (coach.judged) return judgedScene(context, coach.judged);
  return { ...plainSentence(context), actions: ways(context) };
}
