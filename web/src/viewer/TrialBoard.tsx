import type { Marks, Shape, Side } from "../api/types";
import { Board } from "../board/Board";
import { MarksLayer } from "../board/MarksLayer";
import type { Trial } from "./useTrial";
import type { Walk } from "./useWalk";

export function marksOf(shapes: Shape[]): Marks {
  const rings = shapes.filter(({ from, to }) => from === to).map(({ to }) => to);
  return { rings, arrows: shapes.filter(({ from, to }) => from !== to), crosses: [], dots: [], regions: null };
}

interface TrialBoardProps {
  walk: Walk;
  trial: Trial;
  near: Side;
  /** What somebody else wants to show. */
  marks?: Marks | null;
}

/** The position with the annotator's drawings, which give way to the referee's. */
export function TrialBoard({ walk, trial, near, marks: other }: TrialBoardProps) {
  const marks = other ?? trial.board.marks;
  const shapes = (!marks && walk.node.shapes) || [];
  return (
    <Board {...trial.board} near={near} marks={marks}>
      {[...new Set(shapes.map(({ colour }) => colour))].map((colour) => (
        <div key={colour} data-colour={colour}>
          <MarksLayer near={near} marks={marksOf(shapes.filter((shape) => shape.colour === colour))} />
        </div>
      ))}
      {trial.board.children}
    </Board>
  );
}
