import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Arrow, LegalMove, Side, Square } from "../api/types";
import type { BoardProps } from "./Board";
import { PromotionPicker } from "./PromotionPicker";
import { type Placement, sideOf, withMove } from "./placement";
import type { BoardInput } from "./usePointer";

/** How long a piece stays on a square where it may not go, so that it is seen to come back. */
const LINGER_MS = 260;

interface MoveOptions {
  placement: Placement;
  turn: Side;
  legal: LegalMove[];
  /** Moves that are marked, but are not this turn's. */
  waiting?: LegalMove[];
  /** Ways onto a piece of the same side that are a try, and no change of mind. */
  castlings?: Arrow[];
  /** Where each piece could go after the other side has moved. */
  premoves?: Partial<Record<Square, Square[]>>;
  /** Any other touch of the board calls it off with null. */
  onPremove?(way: Arrow | null): void;
  /** The side that sits across the table, if any. */
  across?: Side | null;
  /** Puts a move to the server, and settles once the answer is shown: with `false` if the move was not taken. */
  attempt(uci: string, way: Arrow): Promise<unknown>;
  onSelect(square: Square): void;
}

/** Where a move is marked, and its piece is put down: in Chess960 a king castles onto its rook. */
export const targetOf = (move: LegalMove): Square => move.uci.slice(2, 4);

/** The moves that putting a piece down like this stands for. Either of its two squares castles, if it means no more. */
export function movesAlong(legal: LegalMove[], { from, to }: Arrow): LegalMove[] {
  const own = from === to ? [] : legal.filter((move) => move.from === from);
  const exact = own.filter((move) => targetOf(move) === to);
  return exact.length > 0 ? exact : own.filter((move) => move.to === to || move.rook?.from === to);
}

/** Makes moves from taps and drags. Every try goes to the server; `legal` only decides what is shown meanwhile. */
export function useMoves(
  options: MoveOptions,
): Pick<BoardProps, "placement" | "selected" | "targets" | "reaching" | "children"> & { input: BoardInput } {
  const { placement: confirmed, turn, legal, waiting = [] } = options;
  const [picked, setPicked] = useState<{ square: Square; side: Side } | null>(null);
  const [reaching, setReaching] = useState<Arrow | null>(null);
  const [expected, setExpected] = useState<{ before: Placement; after: Placement } | null>(null);
  const [promotions, setPromotions] = useState<{ before: Placement; moves: LegalMove[] } | null>(null);
  // A quick player's next move, made before the last one was answered. Until it is sent the board takes no other.
  const [queued, setQueued] = useState<Arrow | null>(null);
  const pressedAgain = useRef(false);

  const pending = expected?.before === confirmed ? expected : null;
  const placement = pending?.after ?? confirmed;
  const choices = promotions?.before === confirmed && legal.length > 0 ? promotions.moves : null;
  const sideOn = (square: Square) => {
    const piece = placement.get(square);
    return piece && sideOf(piece);
  };
  const selected = picked && sideOn(picked.square) === picked.side ? picked.square : null;
  const movesBetween = (from: Square, to: Square) => movesAlong(legal, { from, to });
  const premovesFrom = (from: Square | null) => (from && !pending && options.premoves?.[from]) || [];

  async function playLegal(move: LegalMove) {
    const mine = { before: confirmed, after: withMove(confirmed, move) };
    setExpected(mine);
    const taken = await options.attempt(move.uci, move);
    if (taken === false) setQueued(null);
    setExpected((current) => (current === mine ? null : current));
  }

  async function tryIllegal(way: Arrow) {
    setReaching(way);
    await Promise.all([options.attempt(way.from + way.to, way), new Promise((done) => setTimeout(done, LINGER_MS))]);
    setReaching((current) => (current === way ? null : current));
  }

  function move(way: Arrow) {
    setPicked(null);
    setReaching(null);
    const moves = movesBetween(way.from, way.to);
    if (pending) setQueued(way);
    else if (premovesFrom(way.from).includes(way.to)) options.onPremove?.(way);
    else if (!moves[0]) tryIllegal(way);
    else if (moves[0].promotion) setPromotions({ before: confirmed, moves });
    else playLegal(moves[0]);
  }

  useLayoutEffect(() => {
    if (!queued || expected) return;
    setQueued(null);
    // The game may have ended meanwhile, or a question may have come up about the last move.
    if (legal.length > 0 || options.premoves) move(queued);
  });

  /** A second touch on a piece of the same side, or on one whose turn it is, is a change of mind. */
  function isMoveTo(from: Square, to: Square): boolean {
    if (movesBetween(from, to).length > 0 || premovesFrom(from).includes(to)) return true;
    if (options.castlings?.some((way) => way.from === from && way.to === to)) return true;
    return sideOn(to) !== sideOn(from) && (pending !== null || sideOn(to) !== turn);
  }

  const input: BoardInput = {
    canDrag: (square) => square === selected,
    onPress(square) {
      if (queued) return true;
      options.onPremove?.(null);
      if (selected && isMoveTo(selected, square)) {
        move({ from: selected, to: square });
        return true;
      }
      const side = sideOn(square);
      pressedAgain.current = square === selected;
      setPicked(side ? { square, side } : null);
      setReaching(null);
      if (side && square !== selected) options.onSelect(square);
      return false;
    },
    onTap: () => pressedAgain.current && setPicked(null),
    onDrop(from, to) {
      if (!to) setPicked(null);
      else if (to !== from) move({ from, to });
    },
    onEscape() {
      setPicked(null);
      options.onPremove?.(null);
    },
  };

  const reachable = pending ? [] : [...legal, ...waiting].filter((candidate) => candidate.from === selected);
  const now = reachable.map((move) => ({
    to: targetOf(move),
    captures: move.captures ?? placement.has(targetOf(move)),
  }));
  const later = premovesFrom(selected).map((to) => ({ to, captures: placement.has(to) }));
  const pick = (chosen: LegalMove | null) => {
    setPromotions(null);
    if (chosen) playLegal(chosen);
  };
  return {
    placement,
    selected,
    input,
    targets: new Map([...now, ...later].map(({ to, captures }) => [to, captures ? "capture" : "move"])),
    reaching: choices?.[0] ?? queued ?? reaching,
    children: choices && <PromotionPicker side={turn} moves={choices} turned={turn === options.across} onPick={pick} />,
  };
}
