import {
  AlarmClock,
  Check,
  CircleAlert,
  Hand,
  MessageCircleQuestion,
  Pencil,
  Play,
  Scale,
  TriangleAlert,
  Undo2,
  X,
} from "lucide";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Answer, Arrow, Doubt, Marks, Question, Side, Square, Verdict } from "../api/types";
import { useReply } from "../api/useReply";
import { readPlacement } from "../board/placement";
import { SIDES } from "../board/squares";
import { useMoves } from "../board/useMoves";
import { startGame } from "../game/startGame";
import { useAnnouncement } from "../shell/announcer";
import { play } from "../shell/sounds";
import { useStore } from "../shell/store";
import { t } from "../shell/words";
import type { Scene, Sentence } from "../stage/Desk";
import { PlayerBar } from "../stage/PlayerBar";
import { useProof, verdictSentence } from "../stage/useProof";
import type { RefereeMode } from "./RefereeScreen";
import { refereeRules, setupFen, turnOf } from "./setup";

/** What the referee said to the last thing that was asked about the position with this FEN. */
interface Remark extends Sentence {
  fen: string;
  marks?: Marks;
  tried?: Arrow;
  verdict?: Verdict;
}

/** The FEN's field that tells of the last move. */
const enPassantOf = (fen: string) => fen.split(" ")[3];

function finding(answer: Answer): Sentence {
  const { headline, text } = answer;
  if (answer.verdict) return { ...verdictSentence(answer.verdict), headline, text };
  if (answer.finding === "impossible") return { tone: "refusal", icon: CircleAlert, headline, text };
  if (answer.finding === "check") return { tone: "check", icon: TriangleAlert, headline, text };
  return { tone: "plain", icon: Scale, headline, text };
}

function reach({ legal, waiting }: Answer, from: Square): Sentence {
  const squares = [...new Set([...legal, ...waiting].filter((move) => move.from === from).map((move) => move.to))];
  const values = { from, count: squares.length, squares: squares.sort().join(", ") };
  const early = waiting.some((move) => move.from === from);
  return { tone: "plain", icon: Scale, text: early ? t("reach-later", values) : t("reach", values) };
}

function doubtScene(doubt: Doubt, settle: (yes: boolean) => void): Scene {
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

function flagScene(onFlag: (side: Side | null) => void): Scene {
  const answer = (side: Side) => ({ icon: AlarmClock, label: t("side", { side }), onClick: () => onFlag(side) });
  return {
    tone: "question",
    icon: AlarmClock,
    headline: t("flag-question"),
    answers: true,
    actions: [{ icon: X, label: t("cancel"), onClick: () => onFlag(null) }, ...SIDES.map(answer)],
  };
}

/** Asking about a position: what it is, where a piece may go, why a move is not allowed, what a fallen flag means. */
export function useInquiry(fen: string, onEdit: () => void): RefereeMode {
  const rules = useStore(refereeRules);
  const ask = async (more?: Partial<Question>) => api.ask({ fen, rules, ...more });
  const reply = useReply(async () => {
    const asked = await ask();
    return asked.ok ? { ...asked, value: { fen, answer: asked.value } } : asked;
  }, [fen, rules]);
  /** Until the answer about this FEN comes, the one before it is still shown. */
  const answer = reply?.ok ? reply.value.answer : null;
  const fresh = reply?.ok && reply.value.fen === fen ? answer : null;
  const [lastRemark, setRemark] = useState<Remark | null>(null);
  const [trail, setTrail] = useState<{ fen: string; move: Arrow }[]>([]);
  const [settled, setSettled] = useState<string[]>([]);
  const [wish, setWish] = useState<"flag" | "play" | null>(null);
  const remark = lastRemark?.fen === fen ? lastRemark : null;
  const proof = useProof(remark?.verdict ?? fresh?.verdict);
  const shown = proof.open?.shown;
  const complain = (text: string) => setRemark({ fen, tone: "refusal", icon: CircleAlert, text });

  // After a move on this board, nobody needs to be asked what the last move was.
  const isKnown = (doubt: Doubt) =>
    settled.includes(doubt.text) || (trail.length > 0 && enPassantOf(doubt.otherwise) !== enPassantOf(fen));
  const doubt = fresh?.doubts.find((open) => (open.matters_now || wish === "play") && !isKnown(open));

  useLayoutEffect(() => {
    if (wish !== "play" || !fresh || doubt) return;
    setWish(null);
    startGame({ fen: fresh.fen, rules }).then((failure) => failure && complain(failure.error));
  });

  async function attempt(uci: string, tried: Arrow) {
    const asked = await ask({ attempt: uci });
    if (!asked.ok) return complain(asked.failure.error);
    if (!asked.value.attempt) return;
    const { played, text, marks } = asked.value.attempt;
    play(played ? "move" : "refusal");
    if (!played) return setRemark({ fen, tone: "refusal", icon: Hand, text, marks, tried });
    setTrail([...trail, { fen, move: played }]);
    setRemark({ fen: played.fen, tone: "verdict", icon: Check, text, marks });
    setupFen.set(played.fen);
  }

  async function flag(side: Side | null) {
    setWish(null);
    if (!side) return;
    const asked = await ask({ flag: side });
    if (!asked.ok) return complain(asked.failure.error);
    const verdict = asked.value.flag;
    if (verdict) setRemark({ ...verdictSentence(verdict), fen, marks: verdict.marks, verdict });
  }

  function settle(open: Doubt, yes: boolean) {
    setSettled([...settled, open.text]);
    if (yes !== open.yes) setupFen.set(open.otherwise);
  }

  function undo() {
    setupFen.set(trail.at(-1)?.fen ?? fen);
    setTrail(trail.slice(0, -1));
  }

  const moves = useMoves({
    placement: useMemo(() => readPlacement(shown?.fen ?? fen), [shown?.fen, fen]),
    turn: turnOf(fen),
    legal: fresh?.legal ?? [],
    waiting: fresh?.waiting,
    attempt,
    onSelect: () => setRemark(null),
  });
  const playable = answer?.finding === "playing" || answer?.finding === "check";
  // A move that gives check or ends the game is answered by that, not by "allowed".
  const said = remark?.icon === Check && fresh && fresh.finding !== "playing" ? null : remark;

  function sentence(): Sentence {
    if (said) return said;
    if (reply && !reply.ok) return { tone: "refusal", icon: CircleAlert, text: reply.failure.error };
    if (fresh && playable && moves.selected) return reach(fresh, moves.selected);
    return answer ? finding(answer) : { tone: "plain", icon: Scale, text: t("referee-looking") };
  }

  function scene(): Scene {
    if (proof.open) return proof.open.scene;
    if (doubt) return doubtScene(doubt, (yes) => settle(doubt, yes));
    if (wish === "flag") return flagScene(flag);
    const askable = playable && proof.openers.length === 0;
    return {
      ...sentence(),
      actions: [
        { icon: Pencil, label: t("referee-edit"), look: answer && !playable ? "primary" : undefined, onClick: onEdit },
        trail.length > 0 && { icon: Undo2, label: t("takeback"), onClick: undo },
        ...proof.openers,
        askable && { icon: AlarmClock, label: t("flag"), onClick: () => setWish("flag") },
        playable && { icon: Play, label: t("referee-play-on"), look: "primary", onClick: () => setWish("play") },
      ],
    };
  }

  const current = scene();
  useAnnouncement(!proof.open && [current.headline, current.text].filter(Boolean).join(" "));
  const marksNow = doubt?.marks ?? said?.marks ?? fresh?.verdict?.marks ?? fresh?.marks;
  return {
    board: {
      ...moves,
      input: playable && !proof.open && !doubt ? moves.input : undefined,
      marks: proof.open ? proof.open.marks : marksNow,
      checked: shown ? shown.checked : fresh?.checked,
      last: shown ? shown.last : trail.at(-1)?.move,
      tried: remark?.tried,
    },
    bar: (side) => <PlayerBar side={side} label={t("side", { side })} toMove={side === turnOf(fen)} />,
    scene: current,
  };
}
