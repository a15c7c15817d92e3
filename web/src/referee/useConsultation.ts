import { Check, Hand } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Arrow, Doubt, Marks, Question, Side, Verdict } from "../api/types";
import { useReply } from "../api/useReply";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { play } from "../base/sounds";
import { useStore } from "../base/store";
import { language } from "../base/words";
import { startGame } from "../new-game/startGame";
import { useRulesInPlay } from "../rulebook/openRule";
import type { Sentence } from "../stage/Desk";
import { verdictSentence } from "../stage/useProof";
import { refereeCalls } from "./calls";
import { trouble } from "./scenes";
import { refereeChess960, refereeRules } from "./setup";
import { keepAnswers, keptAnswers } from "./useVisit";

/** What the referee said to the last thing that was asked about the position with this FEN. */
interface Remark extends Sentence {
  fen: string;
  marks?: Marks;
  tried?: Arrow;
  allowed?: boolean;
  verdict?: Verdict;
}

/** All that was learnt about a set-up. Its answers hold whichever moves are tried or taken back. */
interface Past {
  answers: Record<string, boolean>;
  trail: (Arrow & { uci: string; fen: string; before: string })[];
}

/** The questions that go to the server about one set-up, and its answers. */
export function useConsultation(setup: string) {
  const rules = useStore(refereeRules);
  const chess960 = useStore(refereeChess960);
  useRulesInPlay(rules);
  const [remark, setRemark] = useState<Remark | null>(null);
  const [past, setPast] = useState<Past>(() => ({ answers: keptAnswers([setup, chess960]), trail: [] }));
  const { answers, trail } = past;
  const lastMove = trail.at(-1);
  const fen = lastMove?.fen ?? setup;
  const question = { fen: setup, answers, moves: trail.map(({ uci }) => uci), rules, chess960 };
  const reply = useReply(async () => {
    const asked = await refereeCalls.ask(question);
    return asked.ok ? { ...asked, value: { past, answer: asked.value } } : asked;
  }, [setup, past, rules, chess960]);
  useEffect(() => setRemark(null), [rules, chess960, language.get()]);
  const latest = reply?.ok ? reply.value : null;
  const answer = latest?.past === past ? latest.answer : null;

  async function ask(more: Partial<Question>) {
    const asked = await refereeCalls.ask({ ...question, ...more });
    if (!asked.ok) setRemark({ ...trouble(asked.failure.error), fen });
    return asked.ok ? asked.value : null;
  }

  async function attempt(move: string, tried?: Arrow): Promise<boolean> {
    const judged = (await ask({ attempt: move }))?.attempt;
    if (!judged) return false;
    const { played, uci, text, marks, rule } = judged;
    play(played ? "move" : "refusal");
    if (!played || !uci) {
      setRemark({ fen, tone: "refusal", icon: Hand, text, rule, marks, tried });
      return false;
    }
    setPast({ answers, trail: [...trail, { ...played, uci, before: answer?.fen ?? fen }] });
    setRemark({ fen: played.fen, tone: "verdict", icon: Check, text, marks, allowed: true });
    return true;
  }

  function settle({ id }: Doubt, yes: boolean) {
    const given = { ...answers, [id]: yes };
    keepAnswers([setup, chess960], given);
    setPast({ answers: given, trail });
  }

  async function flag(side: Side) {
    const verdict = (await ask({ flag: side }))?.flag;
    if (verdict) setRemark({ ...verdictSentence(verdict), fen, marks: verdict.marks, verdict });
  }

  async function analyse() {
    const kept = await refereeCalls.keep({ fen: answer?.fen ?? fen, rules, chess960 });
    if (kept.ok) navigate(pages.libraryGame(kept.value.id), { fromReferee: true });
    else setRemark({ ...trouble(kept.failure.error), fen });
  }

  async function playOn() {
    const failure = await startGame({ fen: answer?.fen, rules, chess960 });
    if (failure) setRemark({ ...trouble(failure.error), fen });
  }

  // That a move gives check or ends the game is bigger news than that it is allowed.
  const outdone = remark?.allowed && answer && answer.finding !== "playing";
  return {
    fen,
    /** About this very position. */
    answer,
    /** Also the one before, until the next has come, so that nothing flickers. */
    latestAnswer: latest?.answer,
    failure: reply && !reply.ok ? reply.failure : null,
    remark: remark?.fen === fen && !outdone ? remark : null,
    lastMove,
    before: lastMove?.before,
    forgetRemark: () => setRemark(null),
    attempt,
    flag,
    analyse,
    playOn,
    undo: () => setPast({ answers, trail: trail.slice(0, -1) }),
    settle,
  };
}
