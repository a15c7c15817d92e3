import { BookOpen, Check, ChevronLeft, RotateCcw, X } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Animal } from "../animals/Animal";
import { REFEREE } from "../animals/cast";
import type { Square } from "../api/types";
import { announce } from "../base/announcer";
import { moveWithin } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Diagram } from "../board/Board";
import { START_BOARD } from "../board/placement";
import { Button } from "../ui/Button";
import { ButtonLink } from "../ui/links";
import { ReadAloud } from "../ui/ReadAloud";

const EMPTY = "8/8/8/8/8/8/8/8";
const RANKS = [8, 7, 6, 5, 4, 3, 2, 1];

/** Each step has the board as it should be, and as it is after the usual slip. Rings show where to look. */
const STEPS = [
  { step: "corner", right: EMPTY, wrong: EMPTY, rings: "h1 a8" },
  { step: "ends", right: "r6r/8/8/8/8/8/8/R6R", wrong: "R6R/8/8/8/8/8/8/r6r", rings: "a1 h1" },
  { step: "knights", right: "rnb2bnr/8/8/8/8/8/8/RNB2BNR", wrong: "rbn2nbr/8/8/8/8/8/8/RBN2NBR", rings: "b1 g1 b8 g8" },
  { step: "queens", right: "rnbqkbnr/8/8/8/8/8/8/RNBQKBNR", wrong: "rnbkqbnr/8/8/8/8/8/8/RNBKQBNR", rings: "d1 d8" },
  { step: "pawns", right: START_BOARD, wrong: "rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR", rings: "" },
];

interface PictureProps {
  fen: string;
  rings?: string;
  /** By a quarter, which swaps the colours of the squares. */
  isTurned?: boolean;
  verdict?: "right" | "wrong";
}

function Picture({ fen, rings = "", isTurned, verdict }: PictureProps) {
  const marks = {
    rings: rings.split(" ").filter(Boolean) as Square[],
    arrows: [],
    crosses: [],
    dots: [],
    regions: null,
  };
  return (
    <div class="setup-picture" data-turned={isTurned || undefined} data-verdict={verdict} aria-hidden="true">
      <div class="setup-ranks">{!isTurned && RANKS.map((rank) => <span key={rank}>{rank}</span>)}</div>
      <Diagram fen={fen} marks={marks} />
      {verdict && <b>{t("setup-check-picture", { verdict })}</b>}
    </div>
  );
}

function Words({ headline, text, mood }: { headline: string; text: string; mood: "calm" | "thinking" | "happy" }) {
  useEffect(() => announce(headline, text), [headline, text]);
  return (
    <div class="setup-words">
      <Animal species={REFEREE} mood={mood} />
      <p>
        <b>{headline}</b> {text}
      </p>
      <ReadAloud text={`${headline}\n${text}`} />
    </div>
  );
}

/** Leads through setting up a real board, one question at a time. `number` counts from 1. */
export function SetupCheck({ number }: { number: number }) {
  const [slippedAt, setSlippedAt] = useState<number | null>(null);
  const current = STEPS[number - 1];

  function go(to: number) {
    setSlippedAt(null);
    moveWithin(pages.boxSetup(to));
  }

  if (!current) {
    return (
      <div class="setup-check">
        <Picture fen={START_BOARD} />
        <Words headline={t("setup-check-done")} text={t("setup-check-done-text")} mood="happy" />
        <div class="pair">
          <Button icon={RotateCcw} label={t("setup-check-again")} onClick={() => go(1)} />
          <ButtonLink to={pages.rulebook()} icon={BookOpen} label={t("rulebook-title")} />
        </div>
      </div>
    );
  }
  const { step, right, wrong, rings } = current;
  const hasSlipped = slippedAt === number;
  return (
    <div class="setup-check">
      {hasSlipped ? (
        <div class="pair">
          <Picture fen={wrong} rings={rings} isTurned={step === "corner"} verdict="wrong" />
          <Picture fen={right} rings={rings} verdict="right" />
        </div>
      ) : (
        <Picture fen={right} rings={rings} />
      )}
      {hasSlipped ? (
        <Words headline={t("setup-check-slip", { step })} text={t("setup-check-cure", { step })} mood="thinking" />
      ) : (
        <Words headline={t("setup-check-task", { step })} text={t("setup-check-question", { step })} mood="calm" />
      )}
      <div class="pair">
        <Button
          icon={hasSlipped ? ChevronLeft : X}
          label={hasSlipped ? t("setup-check-back") : t("no")}
          onClick={() => setSlippedAt(hasSlipped ? null : number)}
        />
        <Button
          icon={Check}
          look="primary"
          label={hasSlipped ? t("setup-check-mended") : t("yes")}
          onClick={() => go(number + 1)}
        />
      </div>
      <small>{t("setup-check-progress", { number, count: STEPS.length })}</small>
    </div>
  );
}
