import { Trophy } from "lucide";
import type { ComponentChildren } from "preact";
import type { Side, SmallFrame } from "../api/types";
import { t } from "../base/words";
import { Board, type BoardProps, placeOn } from "../board/Board";
import { SIDES } from "../board/squares";
import { Icon } from "../ui/Icon";
import { LooseStar } from "./pictures";

const CONFETTI = 28;

function Celebration() {
  return (
    <div class="celebration" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i key={index} style={{ "--index": index, "--across": (index * 37) % 100, "--late": (index * 13) % 10 }} />
      ))}
      <span>
        <Icon shape={Trophy} />
      </span>
    </div>
  );
}

interface SmallBoardProps extends BoardProps {
  frame: SmallFrame;
  celebrates: boolean;
  /** The side whose pieces hop, to say "move one of us". */
  beckons?: Side;
  overlay?: ComponentChildren;
}

/** The board with what there is to win on it: stars, and the far side as a finishing line. */
export function SmallBoard({ frame, celebrates, beckons, overlay, children, ...board }: SmallBoardProps) {
  const { near } = board;
  const notes = new Map(frame.stars.map((square) => [square, t("small-star")]));
  const finish = (side: Side) =>
    frame.finish[side].map((square) => (
      <i key={square} class="finish" data-far={side === near || undefined} style={placeOn(square, near)} />
    ));
  return (
    <div class="small-board" data-beckons={beckons}>
      <Board last={frame.last} checked={frame.checked} notes={notes} {...board}>
        <div class="small-prizes" aria-hidden="true">
          {SIDES.map(finish)}
          {frame.stars.map((square) => (
            <LooseStar key={square} square={square} near={near} />
          ))}
        </div>
        {celebrates && <Celebration />}
        {overlay}
        {children}
      </Board>
    </div>
  );
}
