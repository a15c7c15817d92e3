// What lies on a lesson's board besides the pieces.

import { Check, Eye, Pointer, Shield, Star, X } from "lucide";
import type { ComponentChildren } from "preact";
import type { Arrow, LessonScene, LessonSign, Side, Square } from "../api/types";
import { placeOn } from "../board/Board";
import { Icon } from "../ui/Icon";

export function Sign({ kind, value }: Omit<LessonSign, "square">) {
  const shield = <Icon shape={Shield} />;
  const faces = { prey: null, danger: "!", shield, exposed: shield, question: "?", value };
  return (
    <span class="sign" data-sign={kind}>
      {faces[kind]}
    </span>
  );
}

export function TickMark() {
  return (
    <span class="tick-mark">
      <Icon shape={Check} />
    </span>
  );
}

export function HandShape() {
  return (
    <span class="hand-shape">
      <Icon shape={Pointer} />
    </span>
  );
}

export function StarTokens({ stars, near }: { stars: Square[]; near: Side }) {
  return (
    <>
      {stars.map((square) => (
        <i key={square} class="token" data-token={square} style={placeOn(square, near)}>
          <span class="gold-star">
            <Icon shape={Star} />
          </span>
        </i>
      ))}
    </>
  );
}

interface TokensProps {
  scene: LessonScene;
  near: Side;
  /** Signs belong to the scene's own board, and not to a line that is shown after it. */
  hasSigns: boolean;
  children?: ComponentChildren;
}

export function Tokens({ scene: { stars, found, signs }, near, hasSigns, children }: TokensProps) {
  return (
    <div class="pieces" aria-hidden="true">
      <StarTokens stars={stars} near={near} />
      {found.map((square) => (
        <i key={square} class="token" data-token={square} style={placeOn(square, near)}>
          <TickMark />
        </i>
      ))}
      {(hasSigns ? signs : []).map((sign) => (
        <i key={sign.square + sign.kind} class="token" style={placeOn(sign.square, near)}>
          <Sign {...sign} />
        </i>
      ))}
      {children}
    </div>
  );
}

/** The teacher's hand, which glides from square to square. */
export function PointingHand({ on, near }: { on: Square; near: Side }) {
  return (
    <i class="token hand" style={placeOn(on, near)}>
      <HandShape />
    </i>
  );
}

/** A hand that makes a move again and again, until the child does. */
export function LeadingHand({ way, near }: { way: Arrow; near: Side }) {
  const start = placeOn(way.from, near);
  const style = { ...start, "--from": start.transform, "--to": placeOn(way.to, near).transform };
  return (
    <i class="token hand" data-leading style={style}>
      <HandShape />
    </i>
  );
}

/** A frame round the board, which says to watch, or how a move has gone. */
export function BoardFrame({ says }: { says: "watch" | "right" | "wrong" }) {
  return (
    <div class="board-frame" data-says={says} aria-hidden="true">
      <Icon shape={{ watch: Eye, right: Check, wrong: X }[says]} />
    </div>
  );
}
