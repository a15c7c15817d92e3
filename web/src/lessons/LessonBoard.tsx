import { Check, Star } from "lucide";
import { useMemo } from "preact/hooks";
import type { LessonExercise, Marks, Square } from "../api/types";
import { t } from "../base/words";
import { Board, placeOn } from "../board/Board";
import { readPlacement } from "../board/placement";
import { useMoves } from "../board/useMoves";
import type { BoardInput } from "../board/usePointer";
import { Icon } from "../ui/Icon";
import type { Exercising } from "./useExercise";

interface LessonBoardProps {
  exercise: LessonExercise;
  go: Exercising;
  /** Those of an answer in the command box. */
  asked: Marks | null;
}

/** Those of a hint or an answer, once its moves are played. Where it has none, the task's own stay. */
function marksOf({ frames, hint, reaction, scene }: Exercising, isPresent: boolean): Marks | null {
  if (frames.length > 1) return null;
  const said = (hint ?? reaction)?.marks;
  if (said && [said.arrows, said.rings, said.dots, said.crosses].some((some) => some.length > 0)) return said;
  return isPresent && reaction?.outcome !== "solved" ? scene.marks : (said ?? null);
}

export function LessonBoard({ exercise: { input, near }, go, asked }: LessonBoardProps) {
  const { scene, reaction } = go;
  const frame = go.frames[0] ?? scene.frame;
  const [board = ""] = frame.fen.split(" ");
  const isPresent = scene.frame.fen.startsWith(`${board} `);
  const moves = useMoves({
    placement: useMemo(() => readPlacement(board), [board]),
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
  const token = (square: Square, kind: "gold-star" | "tick-mark") => (
    <i key={square} class="token" data-token={square} style={placeOn(square, near)}>
      <span class={kind}>
        <Icon shape={kind === "gold-star" ? Star : Check} />
      </span>
    </i>
  );
  return (
    <Board
      {...moves}
      {...{ near, notes }}
      input={reaction?.outcome === "solved" ? undefined : inputs[input]}
      last={frame.last}
      checked={frame.checked}
      marks={asked ?? marksOf(go, isPresent)}
      advising={!asked && Boolean(go.hint || (input === "writing" && !reaction))}
    >
      <div class="pieces" aria-hidden="true">
        {scene.stars.map((square) => token(square, "gold-star"))}
        {scene.found.map((square) => token(square, "tick-mark"))}
      </div>
      {moves.children}
    </Board>
  );
}
