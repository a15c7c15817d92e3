import {
  ArrowRight,
  Check,
  Hand,
  LayoutGrid,
  Lightbulb,
  Presentation,
  RotateCcw,
  SkipForward,
  Trophy,
  X,
} from "lucide";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Arrow, Marks, PuzzleView } from "../api/types";
import { CommandBox, commandAction } from "../ask/CommandBox";
import { announce } from "../base/announcer";
import { BOARD, COMMAND_BOX, lendFocus } from "../base/focus";
import { focusHeading } from "../base/router";
import { demonstration, pages } from "../base/routes";
import { t } from "../base/words";
import { Board } from "../board/Board";
import { readPlacement } from "../board/placement";
import { useMoves } from "../board/useMoves";
import type { BoardInput } from "../board/usePointer";
import { asksForHint, hintAction, remarkSentence, tell } from "../coach/remarks";
import { room } from "../people/room";
import { Menu } from "../shell/Menu";
import { Desk, type Scene } from "../stage/Desk";
import { PlayerBar } from "../stage/PlayerBar";
import { Stage } from "../stage/Stage";
import { Button } from "../ui/Button";
import { IconLink } from "../ui/links";
import { chosenDifficulty, DAILY, STREAK, showsRatings } from "./calls";
import { StarCount } from "./StarCount";
import { type Solving, useSolving } from "./useSolving";

interface SolverProps {
  puzzle: PuzzleView;
  /** What was asked for. */
  theme: string;
  /** The host has asked for so many. */
  isSetWork?: boolean;
  /** Where a keyboard made its last move. The next puzzle begins there. */
  workplace: { current: string | null };
  onNext(): void;
}

/** A streak has no hints and no skipping until it has ended. */
const offersHelp = (theme: string, { wasHelped }: Solving) => theme !== STREAK || wasHelped;

function scene({ puzzle, theme, onNext }: SolverProps, solving: Solving, retry: () => void): Scene {
  const { answer, refusal, turn } = solving;
  const words = { headline: answer?.headline, text: answer?.text };
  const hint = turn.hints[solving.hint ?? -1];
  const help = [hintAction(solving.nextHint), { icon: SkipForward, label: t("practice-skip"), onClick: onNext }];
  const actions = offersHelp(theme, solving) ? help : [];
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

function Tally({ puzzle: { rating, solved, count }, theme, isSetWork, solving }: SolverProps & { solving: Solving }) {
  const now = solved + Number(solving.answer?.outcome === "solved");
  if (rating === null) return <>{t("practice-left", { count: count - now })}</>;
  if (theme === STREAK) return <>{t("practice-in-a-row", { count: solving.wasHelped ? 0 : now })}</>;
  return (
    <StarCount
      text={
        theme === DAILY || isSetWork
          ? t("practice-share", { solved: now, count })
          : t("practice-solved", { solved: now })
      }
    />
  );
}

function title({ puzzle: { label, difficulty, rating }, theme, isSetWork }: SolverProps): string {
  if (rating !== null && showsRatings.get()) return `${label} · ${t("practice-about", { rating: String(rating) })}`;
  return difficulty && !isSetWork && chosenDifficulty(theme)
    ? `${label} · ${t("practice-difficulty", { difficulty })}`
    : label;
}

export function Solver(props: SolverProps) {
  const { puzzle, workplace } = props;
  const solving = useSolving(puzzle, props.theme === STREAK);
  const { shown, turn, answer, refusal, isOpen } = solving;
  const [asked, setAsked] = useState<Marks | null>(null);
  const returnFocus = useRef(() => {});
  const youPlay = t("practice-you-play", { side: puzzle.side });

  useLayoutEffect(() => {
    tell({ ...puzzle, headline: `${youPlay}. ${puzzle.headline}` });
    if (workplace.current) document.querySelector<HTMLElement>(workplace.current)?.focus();
    else focusHeading();
  }, []);

  async function attempt(move: string, tried?: Arrow): Promise<boolean> {
    if (asksForHint(move)) {
      if (offersHelp(props.theme, solving)) solving.nextHint();
      else announce(t("practice-streak-no-hints"));
      return true;
    }
    const outcome = (await solving.attempt(move, tried))?.outcome;
    const at = [COMMAND_BOX, BOARD].find((place) => document.activeElement?.matches(`${place}:focus-visible`));
    workplace.current = at ?? null;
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
  const whileClosed = answer?.outcome === "wrong" ? backToThePuzzle : undefined;
  const input = isOpen ? moves.input : whileClosed;
  const now = scene(props, solving, retry);
  const about = { fen: shown.fen, side: puzzle.side, before: isOpen && turn.last ? turn.before : undefined };
  return (
    <Stage
      kind="lesson"
      title={title(props)}
      back={<IconLink to={pages.practice()} icon={LayoutGrid} label={t("practice-overview")} />}
      menu={
        <>
          {room.get()?.is_host && (
            <IconLink to={demonstration({ puzzle: puzzle.id })} icon={Presentation} label={t("demonstration-show")} />
          )}
          <Menu>{(close) => <Button {...commandAction(close)} />}</Menu>
        </>
      }
      far={
        <PlayerBar side={puzzle.side} label={youPlay} toMove={false}>
          <small class="practice-count">
            <Tally {...props} solving={solving} />
          </small>
        </PlayerBar>
      }
      board={
        <Board
          {...moves}
          {...{ input, near: puzzle.side, last: shown.last, checked: shown.checked, tried: refusal?.tried }}
          marks={asked ?? marksOf(solving)}
          advising={!refusal && answer?.outcome !== "wrong"}
        />
      }
      near={null}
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
