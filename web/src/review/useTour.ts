import { useMemo } from "preact/hooks";
import type { ReviewedMove, ReviewView } from "../api/types";
import { forksOf, lineFrom, type Node } from "../viewer/tree";
import { useWalk, type Walk } from "../viewer/useWalk";

/** A move of the game, with all that the review has about it. */
export interface Stop extends ReviewedMove {
  /** Its index among the game's moves. */
  ply: number;
  node: Node;
  /** Its place among the deciding moments, from 1. */
  moment?: number;
}

/** A walk through a review. */
export interface Tour {
  walk: Walk;
  stops: Stop[];
  /** The move on the board, or the one whose variation is on the board. There is none at the start. */
  stop?: Stop;
  /** Which of that move's variations is on the board. */
  variation?: ReviewedMove["variations"][number];
  /** To the position after so many moves of the game. */
  goAfter(plies: number): void;
  /** To the first move of a variation that the board does not show yet. */
  enter(variation: ReviewedMove["variations"][number]): void;
}

export function useTour(review: ReviewView): Tour {
  const { nodes, main } = useMemo(() => {
    const main = lineFrom(forksOf(review.nodes), 0);
    // A screen reader is told about every move, and not only about those that stand out.
    const told = (node: Node, index: number) => ({ ...node, comment: review.moves[main.indexOf(index) - 1]?.text });
    return { main, nodes: review.nodes.map(told) };
  }, [review]);
  const walk = useWalk(nodes);
  const stops = review.moves.map((move, ply) => ({
    ...move,
    ply,
    node: nodes[main[ply + 1] ?? 0] as Node,
    moment: review.moments.indexOf(ply) + 1 || undefined,
  }));

  const branches = (ply: number) => walk.forks[main[ply] ?? 0]?.branches ?? [];
  const turnOff = walk.path.findIndex((index, depth) => index !== main[depth]);
  const branch = turnOff < 0 ? -1 : branches(turnOff - 1).indexOf(walk.path[turnOff] ?? 0);
  const variation = stops[turnOff - 1]?.variations[branch];
  // Moves that are tried by hand belong to the position in which they began.
  const pliesAside = variation ? turnOff : turnOff - 1;
  const plies = turnOff < 0 ? walk.path.length - 1 : pliesAside;
  const stop = stops[plies - 1];

  function enter(wanted: ReviewedMove["variations"][number]) {
    const first = stop && branches(stop.ply)[stop.variations.indexOf(wanted)];
    if (first !== undefined) walk.go((wanted === "sequel" && walk.forks[first]?.next) || first);
  }

  return { walk, stops, stop, variation, enter, goAfter: (count) => walk.go(main[count] ?? 0) };
}
