import { Shapes } from "../analysis/AnalysisBoard";
import type { ClassAnswer, DemonstrationView, Shape, Side } from "../api/types";
import { t } from "../base/words";
import { Board, type BoardProps } from "../board/Board";
import { MarksLayer } from "../board/MarksLayer";
import { cornerOf, distance } from "../board/squares";
import { StarTokens } from "../lessons/Tokens";

/** In squares. A count sits behind its arrow's head, so two arrows to one square keep theirs apart. */
const COUNT_BEFORE_TIP = 0.8;

function countPlace({ way }: ClassAnswer, near: Side) {
  const [tail, tip] = [cornerOf(way.from, near), cornerOf(way.to, near)];
  const back = COUNT_BEFORE_TIP / (distance(tail, tip) || 1);
  const percent = (axis: "x" | "y") => `${12.5 * (0.5 + tip[axis] + back * (tail[axis] - tip[axis]))}%`;
  return { left: percent("x"), top: percent("y") };
}

/** An arrow for each move, the bolder the more have chosen it. Promotions on one square share an arrow. */
function AnswerArrows({ answers, near }: { answers: ClassAnswer[]; near: Side }) {
  const byWay = new Map<string, ClassAnswer>();
  for (const answer of answers) {
    const way = answer.way.from + answer.way.to;
    byWay.set(way, { ...answer, count: answer.count + (byWay.get(way)?.count ?? 0) });
  }
  const most = Math.max(...[...byWay.values()].map(({ count }) => count));
  return (
    <div class="class-answers" data-colour="blue" aria-hidden="true">
      {[...byWay].map(([way, answer]) => (
        <div key={way} style={{ "--share": answer.count / most }}>
          <MarksLayer near={near} marks={{ arrows: [answer.way], rings: [], crosses: [], dots: [], regions: null }} />
          <b style={countPlace(answer, near)}>{answer.count}</b>
        </div>
      ))}
    </div>
  );
}

interface ClassBoardProps extends Omit<BoardProps, "near"> {
  view: DemonstrationView;
  shapes: Shape[];
}

/** The board as the wall and the tablets have it. Without a piece in the hand here, it shows the one in the host's. */
export function ClassBoard({ view, shapes, children, ...board }: ClassBoardProps) {
  const { near, reach, last, checked, stars } = view;
  const answers = view.presenter?.answers;
  const reached = reach?.squares.map((to) => [to, board.placement.has(to) ? "capture" : "move"] as const);
  const shown = !board.selected && !board.reaching && reach && { selected: reach.from, targets: new Map(reached) };
  const notes = new Map(stars.map((square) => [square, t("demonstration-star")]));
  return (
    <Board {...board} {...shown} {...{ near, last, checked, notes }}>
      <div class="pieces" aria-hidden="true">
        <StarTokens stars={stars} near={near} />
      </div>
      {!board.marks && <Shapes shapes={shapes} near={near} by="hand" />}
      {!board.marks && answers && <AnswerArrows answers={answers} near={near} />}
      {children}
    </Board>
  );
}
