import type { Marks, Shape, Side } from "../api/types";
import { Board } from "../board/Board";
import { MarksLayer } from "../board/MarksLayer";
import { COLOURS, type Drawing } from "./useDrawing";
import type { Trial } from "./useTrial";

export function marksOf(shapes: Shape[]): Marks {
  const rings = shapes.filter(({ from, to }) => from === to).map(({ to }) => to);
  return { rings, arrows: shapes.filter(({ from, to }) => from !== to), crosses: [], dots: [], regions: null };
}

export function shapesOf({ arrows, rings }: Marks, colour: string): Shape[] {
  return [...arrows, ...rings.map((square) => ({ from: square, to: square }))].map((way) => ({ ...way, colour }));
}

export function Shapes({ shapes, near, by }: { shapes: Shape[]; near: Side; by: "coach" | "hand" }) {
  const layers = COLOURS.map((colour) => ({ colour, own: shapes.filter((shape) => shape.colour === colour) }));
  return (
    <>
      {layers
        .filter(({ own }) => own.length > 0)
        .map(({ colour, own }) => (
          <div key={colour} data-colour={colour} data-by={by}>
            <MarksLayer near={near} marks={marksOf(own)} />
          </div>
        ))}
    </>
  );
}

interface AnalysisBoardProps {
  trial: Trial;
  drawing: Drawing;
  /** The coach's arrows and rings. */
  advice: Shape[];
  near: Side;
  /** Of an answer to a typed question. */
  told: Marks | null;
}

/** The position with the coach's drawings and the reader's, which give way to the referee's. */
export function AnalysisBoard({ trial, drawing, advice, near, told }: AnalysisBoardProps) {
  const marks = told ?? trial.board.marks;
  const pen = drawing.isOn && { input: drawing.input, selected: null, targets: undefined };
  return (
    <div class="drawable" data-drawing={drawing.isOn || undefined} {...drawing.handlers}>
      <Board {...trial.board} {...pen} near={near} marks={marks}>
        {!marks && <Shapes shapes={advice} near={near} by="coach" />}
        {!marks && <Shapes shapes={drawing.shapes} near={near} by="hand" />}
        {trial.board.children}
      </Board>
    </div>
  );
}
