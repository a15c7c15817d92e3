// What the desk says, and which buttons it has, at each point of a game.

import {
  ArrowUpDown,
  Check,
  ChevronLast,
  DoorOpen,
  Download,
  Eye,
  Flag,
  GraduationCap,
  Handshake,
  History,
  MessageCircleQuestion,
  Pause,
  Play,
  Puzzle,
  RefreshCw,
  Scale,
  Send,
  TriangleAlert,
  Trophy,
  Undo2,
  Users,
  WifiOff,
  X,
  Zap,
} from "lucide";
import { REFEREE } from "../animals/cast";
import type { OfferView, Side, View } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import { type Scene, type Sentence, withAnswers } from "../stage/Desk";
import { numbered, verdictSentence } from "../stage/useProof";
import type { Action } from "../ui/Button";
import type { Prize } from "./animal";
import { openingNote, reviewAction } from "./record";
import { type Coaching, coachStep, hasComputer } from "./useCoach";
import type { Game, Setback } from "./useGame";
import type { ByLink } from "./useLink";
import type { Premove } from "./usePremove";

/** A step that the desk asks about before it is taken. */
export type Hesitation = "resign" | "offer:draw";

export interface DeskContext {
  game: Game;
  /** The sides that this desk acts for: two at one screen, one across a table, none for a watcher. */
  sides: Side[];
  /** The number of plies shown, while a player looks back. */
  lookingAt: number | null;
  hesitation: Hesitation | null;
  proofOpeners: Action[];
  hesitate(about: Hesitation | null): void;
  open(dialog: "save" | "claim"): void;
  stopLooking(): void;
  flip(): void;
  rematch(): void;
  premove: Premove;
  coach: Coaching | null;
  prize: Prize | null;
  link: ByLink | null;
  /** For a watcher who holds an invitation. */
  join?(): void;
  /** Null where the two players are not at this screen. */
  faceToFace: { on: boolean; toggle(): void } | null;
}

/** Those of the desk's sides that may take a step, with `first` before the other. */
function able({ game, sides }: DeskContext, step: string, first: Side = "white"): Side[] {
  // A button that would act only once the connection is back had better wait itself.
  if (!game.connected) return [];
  return [first, opposite(first)].filter((side) => sides.includes(side) && game.view.steps[side].includes(step));
}

function stepAction(context: DeskContext, step: string, look: Omit<Action, "onClick">, first?: Side): Action {
  const [side] = able(context, step, first);
  return { ...look, unavailable: !side, onClick: () => side && context.game.step(side, step) };
}

const ifAvailable = (action: Action) => !action.unavailable && action;

function claimAction(context: DeskContext): Action | false {
  const { view } = context.game;
  const look = { icon: Scale, label: t("claim"), look: "primary" } as const;
  if (view.claims.length > 0) return ifAvailable(stepAction(context, "claim", look));
  const withMove = context.sides.includes(view.turn) && view.legal.some((move) => move.claim);
  return withMove && { ...look, onClick: () => context.open("claim") };
}

function flipAction({ flip, faceToFace }: DeskContext): Action | false {
  return !faceToFace?.on && { icon: ArrowUpDown, label: t("flip-short"), spare: true, onClick: flip };
}

function faceToFaceAction({ faceToFace }: DeskContext): Action | null {
  const look = { icon: Users, label: t("face-to-face-short"), spare: true };
  return faceToFace && { ...look, pressed: faceToFace.on, onClick: faceToFace.toggle };
}

/** Between two people the coach is asked for in the menu, since it needs both to agree. */
function coachAction({ game, sides, coach }: DeskContext): Action | false {
  if (coach) return { ...coach.hint, unavailable: coach.hint.unavailable || !sides.includes(game.view.turn) };
  const call = game.view.coach ? undefined : coachStep(game);
  const look = { icon: GraduationCap, label: t("coach") };
  return hasComputer(game.view) && { ...look, unavailable: !call, onClick: () => call?.() };
}

function playingActions(context: DeskContext): Scene["actions"] {
  const { view } = context.game;
  if (context.sides.length === 0)
    return [
      context.join && { icon: Play, label: t("challenge-accept"), look: "primary", onClick: context.join },
      tournamentAction(context),
      flipAction(context),
    ];
  const afterAsking = (about: Hesitation, look: Omit<Action, "onClick">): Action => ({
    ...stepAction(context, about, look),
    onClick() {
      context.game.setSetback(null);
      context.hesitate(about);
    },
  });
  const draw = { icon: Handshake, label: t("draw") };
  const resume = ifAvailable(stepAction(context, "resume", { icon: Play, label: t("resume"), look: "primary" }));
  return [
    ifAvailable(stepAction(context, "retry-engine", { icon: RefreshCw, label: t("retry-engine"), look: "primary" })),
    ...(context.link?.actions ?? []),
    coachAction(context),
    !view.tournament &&
      context.link?.mayTakeBack !== false &&
      stepAction(context, "offer:takeback", { icon: Undo2, label: t("takeback") }, opposite(view.turn)),
    claimAction(context) ||
      (able(context, "offer:draw").length > 1
        ? afterAsking("offer:draw", draw)
        : stepAction(context, "offer:draw", draw)),
    afterAsking("resign", { icon: Flag, label: t("resign") }),
    resume || (view.clock && stepAction(context, "offer:pause", { icon: Pause, label: t("pause") }, view.turn)),
    flipAction(context),
    faceToFaceAction(context),
  ];
}

const acrossDevices = (view: View) => view.players.white.presence !== null;

function rematchAction(context: DeskContext): Action | false {
  const agreed = context.game.view.rematch_agreed;
  const look = { icon: RefreshCw, label: t("rematch"), look: "primary" } as const;
  if (agreed) return { ...look, label: t("rematch-go"), onClick: context.rematch };
  if (context.sides.length === 0) return false;
  return acrossDevices(context.game.view)
    ? stepAction(context, "offer:rematch", look)
    : { ...look, onClick: context.rematch };
}

function tournamentAction({ game }: DeskContext): Action | null {
  const { tournament } = game.view;
  if (!tournament) return null;
  return { icon: Trophy, label: t("to-tournament"), onClick: () => navigate(pages.tournament(tournament)) };
}

function finishedActions(context: DeskContext): Scene["actions"] {
  const tournament = tournamentAction(context);
  const next = context.prize?.next;
  const rematch = rematchAction(context);
  const isUnsent = context.link?.duty === "share";
  return [
    ...(context.link?.actions ?? []),
    next,
    tournament
      ? { ...tournament, look: "primary" }
      : !isUnsent && rematch && { ...rematch, look: next ? undefined : "primary" },
    reviewAction(pages.gameReview(context.game.view.id)),
    ...context.proofOpeners,
    !tournament &&
      acrossDevices(context.game.view) && {
        icon: DoorOpen,
        label: t("room-title"),
        spare: true,
        onClick: () => navigate(pages.room()),
      },
    context.sides.length > 0 && {
      icon: Puzzle,
      label: t("practice-title"),
      spare: true,
      onClick: () => navigate(pages.practice()),
    },
    { icon: Download, label: t("save"), spare: true, onClick: () => context.open("save") },
    flipAction(context),
  ];
}

/** The longest name that a third of a small phone has room for. */
const BUTTON_NAME_LIMIT = 11;

function namesFitButtons({ players: { white, black } }: View): boolean {
  const differ = white.label.localeCompare(black.label, undefined, { sensitivity: "base" }) !== 0;
  return differ && [white, black].every(({ label }) => label.length <= BUTTON_NAME_LIMIT);
}

function hesitationScene(context: DeskContext, about: Hesitation): Scene {
  const { game, hesitate } = context;
  const sides = able(context, about);
  const resigning = about === "resign";
  const icon = resigning ? Flag : Handshake;
  const nameOf = (side: Side) => (namesFitButtons(game.view) ? game.view.players[side].label : t("side", { side }));
  const answer = (side: Side): Action => ({
    ...(sides.length > 1 ? { icon: `${side} king`, label: nameOf(side) } : { icon, label: t("resign-yes") }),
    look: resigning ? "danger" : "primary",
    onClick: () => game.step(side, about),
  });
  const headline = resigning ? t("resign-question", { count: sides.length }) : t("draw-question");
  // The harmless answer is first, since it inherits the keyboard's focus.
  const actions = [{ icon: X, label: t("play-on"), onClick: () => hesitate(null) }, ...sides.map(answer)];
  return {
    tone: "question",
    icon,
    headline,
    spoken: withAnswers(headline, actions),
    text: resigning ? t("resign-explained") : t("draw-explained"),
    answers: true,
    actions,
  };
}

function offerScene(context: DeskContext, { by, kind, text }: OfferView): Scene | null {
  const yes = stepAction(context, `accept:${kind}`, { icon: Check, label: t("yes"), look: "primary" });
  const no = stepAction(context, `decline:${kind}`, { icon: X, label: t("no") });
  const withdraw = stepAction(context, `withdraw:${kind}`, { icon: X, label: t("offer-withdraw") });
  const common = { icon: MessageCircleQuestion, answers: true, headline: context.game.view.verdict?.headline };
  if (!yes.unavailable) return { ...common, tone: "question", text, actions: [no, yes] };
  if (!context.sides.includes(by) || context.link) return null;
  const player = context.game.view.players[opposite(by)].label;
  const waiting = t("offer-waiting", { player });
  if (!withdraw.unavailable) return { ...common, tone: "plain", text: waiting, actions: [withdraw] };
  // A draw offer stands until it is answered, and the game goes on meanwhile.
  return ownSetback(context) ? null : { ...sentence(context), text: waiting, actions: playingActions(context) };
}

function abandonScene(context: DeskContext): Scene | null {
  const [side] = context.sides;
  const actions = [
    stepAction(context, "abandon:draw", { icon: Handshake, label: t("abandon-draw") }),
    stepAction(context, "abandon:win", { icon: Trophy, label: t("abandon-win"), look: "primary" }),
  ].filter(ifAvailable);
  if (!side || actions.length === 0) return null;
  const headline = t("abandon", { player: context.game.view.players[opposite(side)].label });
  const text = t("abandon-explained");
  return {
    tone: "question",
    icon: WifiOff,
    headline,
    text,
    spoken: withAnswers(text, actions),
    answers: true,
    actions,
  };
}

function lookingScene({ game, stopLooking }: DeskContext, at: number): Scene {
  const ply = game.view.history[at - 1];
  const label = game.view.verdict ? t("looking-to-end") : t("looking-to-game");
  return {
    tone: "plain",
    icon: History,
    headline: ply ? t("looking-after", { move: numbered(ply) }) : t("looking-start"),
    text: t("looking-explained"),
    answers: true,
    actions: [{ icon: ChevronLast, label, look: "primary", onClick: stopLooking }],
  };
}

/** The exclamation stands alone, so that a slow reader has it at a glance. */
function checkSentence({ status, notice }: View): Sentence {
  const split = status.indexOf("!") + 1;
  const text = `${status.slice(split)} ${notice ?? ""}`.trim();
  return { tone: "check", icon: TriangleAlert, headline: status.slice(0, split), text };
}

/** Across a table a refusal says "you", so only the desk of the one who was refused has it. */
function ownSetback({ game, sides }: DeskContext): Setback | null {
  const side = game.setback?.side;
  const isForOtherDesk = side && game.sides.includes(side) && !sides.includes(side);
  return isForOtherDesk ? null : game.setback;
}

function sentence(context: DeskContext): Sentence {
  const { game, sides, premove, coach, prize, link } = context;
  const { view, connected } = game;
  const setback = ownSetback(context);
  if (!connected && !view.verdict) {
    return { tone: "refusal", icon: WifiOff, headline: t("offline"), text: t("offline-explained") };
  }
  if (setback)
    return { tone: "refusal", icon: { species: REFEREE, mood: "thinking" }, text: setback.text, rule: setback.rule };
  if (view.verdict && prize) return { tone: "verdict", headline: view.verdict.headline, ...prize.said };
  const reader = sides.length === 1 ? sides[0] : undefined;
  if (view.verdict && link?.duty === "share")
    return { ...verdictSentence(view.verdict, reader), text: `${link.headline}.` };
  if (view.verdict) return { ...verdictSentence(view.verdict, reader), extra: openingNote(view.opening) };
  if (view.clock?.paused) return { tone: "plain", icon: Pause, headline: view.status, text: view.notice };
  if (premove.way) return { tone: "plain", icon: Zap, headline: view.status, text: t("premove", premove.way) };
  if (coach?.sentence && sides.includes(view.turn)) return coach.sentence;
  if (link?.advice) return { tone: "plain", icon: Send, headline: link.headline, text: link.advice };
  if (view.check) return checkSentence(view);
  if (sides.length === 0)
    return { tone: "plain", icon: Eye, headline: view.status, text: view.notice ?? t("watching") };
  const mine = sides.includes(view.turn);
  const claim = mine && view.legal.some((move) => move.claim) ? t("claim-possible") : null;
  const text = view.notice ?? claim ?? view.last_move ?? (mine ? t("first-hint") : null);
  return {
    tone: "plain",
    icon: `${view.turn} pawn`,
    headline: link?.headline ?? view.status,
    text,
    extra: coach?.footnote,
  };
}

/** The question that is open, if any. Only a lost connection comes before it. */
function question(context: DeskContext): Scene | null {
  const { view, connected } = context.game;
  if (!connected) return null;
  if (context.hesitation) return hesitationScene(context, context.hesitation);
  return abandonScene(context) ?? (view.offer && offerScene(context, view.offer));
}

export function gameScene(context: DeskContext): Scene {
  if (context.lookingAt !== null) return lookingScene(context, context.lookingAt);
  const actions = context.game.view.verdict ? finishedActions : playingActions;
  const asked = question(context);
  if (asked) return { ...asked, refusal: ownSetback(context)?.text };
  return { ...sentence(context), actions: actions(context) };
}
