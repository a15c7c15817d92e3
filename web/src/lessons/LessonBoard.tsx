import { useMemo } from "preact/hooks";
import type { LessonExercise, Marks, Square } from "../api/types";
import { t } from "../base/words";
import { Board } from "../board/Board";
import { readPlacement } from "../board/placement";
import { useMoves } from "../board/useMoves";
import type { BoardInput } from "../board/usePointer";
import { warns } from "./film";
import { BoardFrame, LeadingHand, Tokens } from "./Tokens";
import type { Exercising } from "./useExercise";

interface LessonBoardProps {
  exercise: LessonExercise;
  go: Exercising;
  /** Those of an answer in the command box. */
  asked: Marks | null;
  /** It does not show where a piece can go. */
  isExam?: boolean;
}

/** Those of a hint or an answer, once its moves are played. Where it has none, the task's own stay. */
function marksOf({ frames, hint, reaction, scene }: Exercising, isPresent: boolean): Marks | null {
  if (frames.length > 1) return null;
  const said = (hint ?? reaction)?.marks;
  if (said && [said.arrows, said.rings, said.dots, said.crosses].some((some) => some.length > 0)) return said;
  return isPresent && reaction?.outcome !== "solved" ? scene.marks : (said ?? null);
}

export function LessonBoard({ exercise: { input, near, goal }, go, asked, isExam }: LessonBoardProps) {
  const { scene, reaction } = go;
  const frame = go.frames[0] ?? scene.frame;
  const [board = ""] = frame.fen.split(" ");
  const isPresent = scene.frame.fen.startsWith(`${board} `);
  const placement = useMemo(() => readPlacement(board), [board]);
  const moves = useMoves({
    placement,
    turn: scene.turn,
    legal: isPresent ? scene.legal : [],
    attempt: go.step,
    onSelect: go.resume,
  });
  const pointing: BoardInput = { canDrag: () => false, onTap: go.step, onDrop() {} };
  // While a line is shown, a touch only brings the exercise back.
  const returning: BoardInput = { ...pointing, onTap: go.resume };
  const inputs = { move: isPresent ? moves.input : returning, square: pointing, answer: undefined, writing: undefined };
  const notes = new Map<Square, string>([
    ...scene.stars.map((square) => [square, t("learn-star")] as const),
    ...scene.found.map((square) => [square, t("learn-found")] as const),
  ]);
  const marks = asked ?? marksOf(go, isPresent);
  const isMiss = reaction?.outcome === "wrong" || reaction?.outcome === "refused";
  const showsTask = marks === scene.marks;
  const blames = Boolean(marks && marks.crosses.length + marks.rings.length > 0);
  const showsSuccess = go.isOver && (warns(goal) || (isExam && isMiss && !blames));
  const advising = !asked && Boolean(go.hint || showsSuccess || (showsTask && !warns(goal)));
  const isLed = (showsTask && goal === "stars") || (go.hint && input === "move");
  const [lead] = isLed && marks ? marks.arrows : [];
  return (
    <div data-quiz={(showsTask && input === "answer") || undefined}>
      <Board
        {...moves}
        {...{ near, notes, marks, advising }}
        targets={isExam ? undefined : moves.targets}
        deskTellsReach={isExam}
        input={go.isOver ? undefined : inputs[input]}
        last={frame.last}
        checked={frame.checked}
      >
        <Tokens {...{ scene, near }} hasSigns={isPresent && moves.placement === placement}>
          {lead && <LeadingHand way={lead} near={near} />}
        </Tokens>
        {isMiss && !isExam && <BoardFrame says="wrong" />}
        {moves.children}
      </Board>
    </div>
  );
}
