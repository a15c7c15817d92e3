import { Bot, CornerLeftUp, Download, Info, MessageCircleQuestion, MessageSquareText, Play, Users, X } from "lucide";
import { useLayoutEffect, useState } from "preact/hooks";
import type { OpenedGame, Side } from "../api/types";
import { useAnnouncement } from "../base/announcer";
import { endpoints, pages } from "../base/routes";
import { t } from "../base/words";
import { diagramAction } from "../diagram/action";
import { reviewAction, SaveDialog } from "../game/record";
import { NewGameDialog } from "../new-game/NewGameDialog";
import { useOptions } from "../people/room";
import type { Scene, Sentence } from "../stage/Desk";
import { verdictSentence } from "../stage/useProof";
import type { Action } from "../ui/Button";
import { Choices } from "../viewer/Stepper";
import { marksOf } from "../viewer/TrialBoard";
import { remarks } from "../viewer/telling";
import { moveName, signs, turnAt } from "../viewer/tree";
import type { Trial } from "../viewer/useTrial";
import type { Walk } from "../viewer/useWalk";
import { DetailsDialog } from "./DetailsDialog";

interface Context {
  opened: OpenedGame;
  walk: Walk;
  trial: Trial;
  near: Side;
}

type Wish = "play" | "beside" | "computer" | "save" | "details";

function sentence({ walk, trial }: Context): Sentence {
  const { node } = walk;
  const { played } = node;
  const said = remarks(node);
  const verdict = trial.answer?.verdict;
  if (trial.refusal) return trial.refusal;
  if (verdict && !node.comment) return verdictSentence(verdict);
  return {
    tone: "plain",
    icon: said ? MessageSquareText : `${played?.side ?? turnAt(node)} pawn`,
    headline: played ? moveName(played) + signs(node) : t("looking-start"),
    text: said || (played ? played.text : t("library-viewer-hint")),
    rule: verdict?.rule,
    extra: walk.forks[walk.at]?.branches.length ? <Choices walk={walk} /> : null,
  };
}

function opponentQuestion(wish: (next: Wish | null) => void): Scene {
  return {
    tone: "question",
    icon: MessageCircleQuestion,
    headline: t("library-play-question"),
    text: t("library-play-explained"),
    answers: true,
    actions: [
      { icon: X, label: t("cancel"), onClick: () => wish(null) },
      { icon: Users, label: t("library-play-together"), onClick: () => wish("beside") },
      { icon: Bot, label: t("library-play-computer"), onClick: () => wish("computer") },
    ],
  };
}

/**
 * What the viewer says about the position, what can be done with it, and the dialog that this may open. The
 * `extras` give way on a crowded desk, so they belong in the menu too.
 */
export function useViewerDesk(context: Context) {
  const { opened, walk, trial, near } = context;
  const { game, chess960 } = opened;
  const [now, wish] = useState<Wish | null>(null);
  const options = useOptions();
  const close = () => wish(null);
  useLayoutEffect(close, [walk.at]);
  useAnnouncement(now === "play" && t("library-play-question"));

  const { last, marks = marksOf(walk.node.shapes ?? []) } = trial.board;
  const extras: Action[] = [
    diagramAction({ fen: walk.node.fen, near, last, marks }),
    { icon: Download, label: t("save"), onClick: () => wish("save") },
    { icon: Info, label: t("library-details"), onClick: () => wish("details") },
  ];
  const { game: turnOff } = walk.ways;
  const tools: Scene["actions"] = [
    turnOff !== undefined && { icon: CornerLeftUp, label: t("looking-to-game"), onClick: () => walk.go(turnOff) },
    { icon: Play, label: t("play-on"), unavailable: Boolean(trial.answer?.verdict), onClick: () => wish("play") },
    turnOff === undefined &&
      reviewAction(game.source === "played" ? pages.gameReview(game.id) : pages.libraryReview(game.id)),
    ...extras.map((action) => ({ ...action, spare: true })),
  ];

  function dialog() {
    if (now === "save") return <SaveDialog pgn={endpoints.libraryGamePgn(game.id)} onClose={close} />;
    if (now === "details") return <DetailsDialog opened={opened} onClose={close} />;
    if ((now !== "beside" && now !== "computer") || !options) return null;
    const from = { fen: walk.node.fen, chess960, turn: turnAt(walk.node) };
    return <NewGameDialog opponent={{ kind: now }} options={options} from={from} onClose={() => wish("play")} />;
  }

  const isAsking = now === "play" || now === "beside" || now === "computer";
  return {
    scene: isAsking ? opponentQuestion(wish) : { ...sentence(context), actions: tools },
    extras,
    dialog: dialog(),
  };
}
