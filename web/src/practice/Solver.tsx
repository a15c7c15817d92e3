import { ArrowRight, Check, Hand, LayoutGrid, Lightbulb, RotateCcw, SkipForward, Trophy, X } from "lucide";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Arrow, Marks, PuzzleView } from "../api/types";
import { CommandBox, commandAction } from "../ask/CommandBox";
import { Board } from "../board/Board";
import { readPlacement } from "../board/placement";
import { useMoves } from "../board/useMoves";
import type { BoardInput } from "../board/usePointer";
import { lendFocus } from "../coach/focus";
import { hintAction, remarkSentence, tell } from "../coach/remarks";
import { announce } from "../shell/announcer";
import { Menu } from "../shell/Menu";
import { focusHeading, Link } from "../shell/router";
import { t } from "../shell/words";
import { Desk, type Scene } from "../stage/Desk";
import { PlayerBar } from "../stage/PlayerBar";
import { Stage } from "../stage/Stage";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { type Solving, useSolving } from "./useSolving";

const BOX = ".stage-desk input";
const BOARD = '.square[tabindex="0"]';

/** Where a keyboard made its last move. The next puzzle begins there. */
let workplace: string | null = null;

interface SolverProps {
  puzzle: PuzzleView;
  onNext(): void;
}

function scene({ puzzle, onNext }: SolverProps, solving: Solving, retry: () => void): Scene {
  const { answer, refusal, turn } = solving;
  const words = { headline: answer?.headline, text: answer?.text };
  const hint = turn.hints[solving.hint ?? -1];
  const actions = [hintAction(solving.nextHint), { icon: SkipForward, label: t("practice-skip"), onClick: onNext }];
  if (refusal) return { tone: "refusal", icon: Hand, text: refusal.error, rule: refusal.refused?.rule, actions };
  if (answer?.outcome === "solved") {
    const next = { icon: ArrowRight, label: t("practice-next"), look: "primary", onClick: onNext } as const;
    return { tone: "verdict", icon: Trophy, ...words, answers: true, actions: [next] };
  }
  if (answer?.outcome === "wrong") {
    const again = { icon: RotateCcw, label: t("practice-again"), look: "primary", onClick: retry } as const;
    return { tone: "refusal", icon: X, ...words, answers: true, actions: [again, actions[0]] };
  }
  if (answer) return { tone: "verdict", icon: Check, ...words, actions };
  if (hint) return { ...remarkSentence(hint, "verdict", Lightbulb), actions };
  const task = turn.found === 0 ? puzzle : { headline: t("practice-go-on"), text: puzzle.headline };
  return { tone: "plain", icon: `${puzzle.side} king`, headline: task.headline, text: task.text, actions };
}

function marksOf({ refusal, answer, turn, hint, isSettled }: Solving): Marks | undefined {
  if (refusal) return refusal.refused?.marks;
  return isSettled ? (answer?.marks ?? turn.hints[hint ?? -1]?.marks) : undefined;
}

function Tally({ puzzle: { label, difficulty, solved, count }, more }: { puzzle: PuzzleView; more: boolean }) {
  const now = { solved: Math.min(solved + Number(more), count), count };
  return (
    <div class="player practice-tally">
      <bdi class="player-name">{label}</bdi>
      {difficulty && <span class="practice-tag">{t("practice-difficulty", { difficulty })}</span>}
      <small class="practice-count">
        {difficulty ? t("practice-solved", now) : t("practice-left", { count: count - now.solved })}
      </small>
    </div>
  );
}

export function Solver(props: SolverProps) {
  const { puzzle } = props;
  const solving = useSolving(puzzle);
  const { shown, turn, answer, refusal, isOpen } = solving;
  const [asked, setAsked] = useState<Marks | null>(null);
  const returnFocus = useRef(() => {});
  const youPlay = t("practice-you-play", { side: puzzle.side });
  const solved = answer?.outcome === "solved";

  useEffect(() => {
    tell({ ...puzzle, headline: `${youPlay}. ${puzzle.headline}` });
    if (workplace) document.querySelector<HTMLElement>(workplace)?.focus();
    else focusHeading();
    workplace = null;
  }, []);

  async function attempt(move: string, tried?: Arrow): Promise<boolean> {
    const outcome = (await solving.attempt(move, tried))?.outcome;
    const at = [BOX, BOARD].find((place) => document.activeElement?.matches(`${place}:focus-visible`));
    if (outcome === "solved") workplace = at ?? null;
    // Whoever types can try again right where they are.
    if (outcome === "solved" || (outcome === "wrong" && at === BOARD))
      returnFocus.current = lendFocus(".answers button");
    return Boolean(outcome);
  }

  function retry() {
    solving.retry();
    returnFocus.current();
    returnFocus.current = () => {};
    announce(t("practice-taken-back"));
  }

  const moves = useMoves({
    placement: useMemo(() => readPlacement(shown.fen), [shown]),
    turn: puzzle.side,
    legal: isOpen ? turn.legal : [],
    attempt,
    onSelect: () => refusal && solving.retry(),
  });
  const backToThePuzzle: BoardInput = { canDrag: () => false, onTap: retry, onDrop() {} };
  const input = isOpen ? moves.input : answer?.outcome === "wrong" ? backToThePuzzle : undefined;
  const now = scene(props, solving, retry);
  const about = { fen: shown.fen, side: puzzle.side, before: isOpen ? turn.before : undefined };
  return (
    <Stage
      kind="referee"
      title={t("practice-title")}
      menu={
        <>
          <Link to="/practice" class="icon-button" label={t("practice-overview")}>
            <Icon shape={LayoutGrid} />
          </Link>
          <IconButton {...commandAction()} />
          <Menu />
        </>
      }
      far={<Tally puzzle={puzzle} more={solved} />}
      board={
        <Board
          {...moves}
          {...{ input, near: puzzle.side, last: shown.last, checked: shown.checked, tried: refusal?.tried }}
          marks={asked ?? marksOf(solving)}
          advising={!refusal && answer?.outcome !== "wrong"}
        />
      }
      near={<PlayerBar side={puzzle.side} label={youPlay} toMove={isOpen} />}
      desk={
        <>
          <Desk scene={now} />
          <CommandBox
            about={{ ...about, chess960: puzzle.chess960 }}
            news={now.text}
            onMove={attempt}
            onMarks={setAsked}
          />
        </>
      }
    />
  );
}
