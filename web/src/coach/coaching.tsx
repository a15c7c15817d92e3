// What the coach adds to the game screen.

import { GraduationCap, Lightbulb, Play, ShieldAlert, TriangleAlert, Undo2 } from "lucide";
import { request } from "../api/client";
import type { Advice, Arrow, CoachCheck, CoachWarning, Hints, Marks, Remark, Seats, Side, View } from "../api/types";
import { announce } from "../base/announcer";
import { lendFocus } from "../base/focus";
import { endpoints } from "../base/routes";
import { play } from "../base/sounds";
import { t } from "../base/words";

import type { Sentence } from "../stage/Desk";
import { after, type Proof } from "../stage/useProof";
import type { Action } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { asksForHint, hintAction, remarkSentence, tell } from "./remarks";

/** While a clock runs, a move waits no longer than this for the coach. */
const CHECK_ON_CLOCK_MS = 700;
const THREATS = ["danger", "mate-threat"];

/** What the coach needs of the game that is being played. */
interface Game {
  view: View;
  /** The sides that this device acts for. */
  sides: Side[];
  seats: Seats;
  connected: boolean;
  setSetback(setback: { text: string } | null): void;
  step(side: Side, step: string, tried?: Arrow): Promise<boolean>;
}

/** What the coach has said about one position. */
export interface Notes {
  fen: string;
  /** It stays while the other side thinks. */
  phase?: string;
  advice?: Advice;
  hints?: Remark[];
  /** The index of the hint on show. */
  hint?: number;
  doubt?: CoachWarning & { returnFocus(): void };
}

type SetNotes = (change: (notes: Notes | null) => Notes | null) => void;

export interface Coaching {
  /** For the side to move, in place of whose turn it is. */
  sentence: Sentence | null;
  marks: Marks | null;
  /** The marks show a good move, not a danger. */
  advising: boolean;
  /** Names the phase. */
  footnote: Sentence["extra"];
  hint: Action;
  /** "Are you sure?", with the position that the move would lead to. */
  doubt: Proof["open"];
  /** As the game's, but the coach looks at a move first. */
  step: Game["step"];
}

function ask<T>({ view, seats }: Game, about: string, attempt?: string, timeoutMs?: number) {
  const body = { ply: view.moves.length, attempt };
  return request<T>("POST", endpoints.gameCoach(view.id, about), { body, token: seats[view.turn], timeoutMs });
}

/** Adds to the notes, unless the game has moved on. */
function note({ view }: Game, setNotes: SetNotes, more: Partial<Notes>): void {
  setNotes((notes) => (notes?.fen === view.fen ? { ...notes, ...more } : notes));
}

export async function beginTurn(game: Game, setNotes: SetNotes, over: AbortSignal): Promise<void> {
  if (over.aborted) return;
  setNotes((notes) => ({ fen: game.view.fen, phase: notes?.phase }));
  if (!game.sides.includes(game.view.turn)) return;
  const reply = await ask<Advice>(game, "advice");
  if (!reply.ok || over.aborted) return;
  note(game, setNotes, { advice: reply.value, phase: reply.value.phase });
  tell(reply.value.remark);
}

async function nextHint(game: Game, notes: Notes, setNotes: SetNotes): Promise<void> {
  const reply = notes.hints ? null : await ask<Hints>(game, "hints");
  if (reply?.ok === false) return game.setSetback({ text: reply.failure.error });
  const hints = reply?.value.hints ?? notes.hints ?? [];
  const hint = Math.min((notes.hint ?? -1) + 1, hints.length - 1);
  game.setSetback(null);
  note(game, setNotes, { hints, hint, doubt: undefined });
  tell(hints[hint]);
}

function checkedStep(game: Game, notes: Notes, setNotes: SetNotes): Game["step"] {
  const { view } = game;
  return async (side, step, tried) => {
    const isOtherStep = side !== view.turn || view.steps[side].includes(step) || step.startsWith("claim");
    if (isOtherStep || !game.sides.includes(side) || !game.connected) return game.step(side, step, tried);
    if (asksForHint(step)) return nextHint(game, notes, setNotes).then(() => true);
    const reply = await ask<CoachCheck>(game, "check", step, view.clock?.running ? CHECK_ON_CLOCK_MS : undefined);
    const warning = reply.ok && reply.value.warning;
    // Whoever types the move again is sure.
    if (!warning || warning.uci === notes.doubt?.uci) {
      note(game, setNotes, { doubt: undefined });
      return game.step(side, step, tried);
    }
    game.setSetback(null);
    note(game, setNotes, { doubt: { ...warning, returnFocus: lendFocus(".answers button") } });
    play("question");
    tell(warning.remark);
    return true;
  };
}

function doubtShown(game: Game, { doubt }: Notes, setNotes: SetNotes): Proof["open"] {
  if (!doubt) return null;
  const close = () => {
    note(game, setNotes, { doubt: undefined });
    doubt.returnFocus();
  };
  const thinkAgain = () => {
    close();
    announce(t("coach-taken-back"));
  };
  // The harmless answer is first, since it gets the keyboard's focus.
  const actions: Action[] = [
    { icon: Undo2, label: t("coach-think-again"), look: "primary", onClick: thinkAgain },
    { icon: Play, label: t("coach-play-it"), onClick: () => game.step(game.view.turn, doubt.uci).then(close) },
  ];
  const scene = { ...remarkSentence(doubt.remark, "check", ShieldAlert), answers: true, actions };
  return { scene, marks: doubt.remark.marks, shown: after(doubt.played) };
}

export function coaching(game: Game, latest: Notes | null, setNotes: SetNotes): Coaching {
  const { view, sides } = game;
  const notes = latest?.fen === view.fen ? latest : { fen: view.fen, phase: latest?.phase };
  const hint = notes.hints?.[notes.hint ?? -1];
  const remark = hint ?? notes.advice?.remark;
  const advising = Boolean(hint) || !THREATS.includes(notes.advice?.topic ?? "");
  const adviceIcon = advising ? GraduationCap : TriangleAlert;
  const icon = hint ? Lightbulb : adviceIcon;
  // A piece in danger is common, and is shown in passing. Everything else gets a card of its own.
  const sentence = (said: Remark) =>
    !hint && notes.advice?.topic === "danger"
      ? remarkSentence({ ...said, headline: view.status }, "plain", icon)
      : remarkSentence(said, advising ? "verdict" : "check", icon);
  return {
    sentence: remark ? sentence(remark) : null,
    marks: remark?.marks ?? null,
    advising: advising && Boolean(remark),
    footnote: notes.phase && (
      <small class="coach-phase">
        <Icon shape={GraduationCap} />
        {notes.phase}
      </small>
    ),
    hint: {
      ...hintAction(() => nextHint(game, notes, setNotes)),
      unavailable: !sides.includes(view.turn) || view.legal.length === 0,
    },
    doubt: doubtShown(game, notes, setNotes),
    step: checkedStep(game, notes, setNotes),
  };
}
