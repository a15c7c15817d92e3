import { AlarmClock, CircleAlert, Flag, Handshake, type IconNode, RotateCcw, TriangleAlert, Undo2 } from "lucide";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { REFEREE } from "../animals/cast";
import type { Marks, PlayedDiagram, Rules, RuleText } from "../api/types";
import { CommandBox } from "../ask/CommandBox";
import { t } from "../base/words";
import { Board } from "../board/Board";
import { readPlacement } from "../board/placement";
import { useMoves } from "../board/useMoves";
import { Desk, type Sentence } from "../stage/Desk";
import { verdictSentence } from "../stage/useProof";
import { usePlayedDiagram } from "./usePlayedDiagram";

const ICONS: Record<string, IconNode> = { resign: Flag, flag: AlarmClock };

function sentence(rule: RuleText, played: PlayedDiagram | null, fault?: string): Sentence {
  if (fault) return { tone: "refusal", icon: CircleAlert, text: fault };
  if (played?.refused)
    return {
      tone: "refusal",
      icon: { species: REFEREE, mood: "thinking" },
      text: played.refused.text,
      rule: played.refused.rule,
    };
  if (!played?.steps.length)
    return { tone: "plain", icon: { species: REFEREE }, headline: t("rulebook-try"), text: rule.caption };
  if (played.verdict) return verdictSentence(played.verdict);
  if (played.checked) return { tone: "check", icon: TriangleAlert, text: played.text };
  return { tone: "plain", icon: { species: REFEREE, mood: "happy" }, text: played.text };
}

/** A rule's diagram, to be played on. */
export function RuleBoard({ rule, rules }: { rule: RuleText; rules: Rules }) {
  const { played, tried, fault, step, undo, reset, forgetRefusal } = usePlayedDiagram(rule.id, rules);
  const [asked, setAsked] = useState<Marks | null>(null);
  const fen = played?.fen ?? rule.fen;
  const moves = useMoves({
    placement: useMemo(() => readPlacement(fen), [fen]),
    turn: played?.turn ?? "white",
    legal: played?.legal ?? [],
    castlings: played?.castlings,
    attempt: step,
    onSelect: forgetRefusal,
  });
  const said = sentence(rule, played, fault);
  const desk = useRef<HTMLDivElement>(null);
  // On a phone the sentence may lie below the screen, and a refusal must not go unseen.
  useEffect(() => {
    if (said.tone !== "plain") desk.current?.querySelector(".sentence")?.scrollIntoView({ block: "nearest" });
  }, [played]);
  const untouched = !played?.steps.length && !played?.refused;
  const own = played?.marks ?? rule.marks;
  // The piece in the hand has marks of its own.
  const usual = moves.selected ? { ...own, dots: [], rings: [] } : own;
  const actions = [
    ...(played?.choices ?? []).map(({ step: chosen, label }) => ({
      icon: ICONS[chosen.replace(/:.*/, "")] ?? Handshake,
      label,
      look: "primary" as const,
      onClick: () => step(chosen),
    })),
    { icon: Undo2, label: t("rulebook-undo"), spare: true, unavailable: !played?.steps.length, onClick: undo },
    { icon: RotateCcw, label: t("rulebook-reset"), unavailable: untouched && !fault, onClick: reset },
  ];
  return (
    <>
      <div class="rule-board">
        <Board
          {...moves}
          input={played ? moves.input : undefined}
          near="white"
          marks={asked ?? played?.refused?.marks ?? usual}
          checked={played?.checked}
          last={played?.last}
          fallen={played?.verdict?.fallen_king}
          tried={tried}
        />
      </div>
      <div ref={desk} class="rule-desk">
        <Desk scene={{ ...said, rule: said.rule === rule.id ? null : said.rule, actions }} />
        <CommandBox about={{ fen, chess960: played?.chess960 }} onMove={step} onMarks={setAsked} />
      </div>
    </>
  );
}
