// Finding one's way in a game's nodes. Node 0 is the start.

import type { Ply, Side, TreeMove, TreeNode } from "../api/types";

export interface Node extends TreeNode {
  /** The viewer tried this move; it is no part of the game. */
  own?: boolean;
}

/** What follows a node: the next move of its line, and the first moves of the variations. */
export interface Fork {
  next?: number;
  branches: number[];
}

export function nodeOf(ply: Ply, parent: number): Node {
  const { number, side, san, from, to, captured, fen, checked } = ply;
  return { fen, checked, played: { parent, number, side, san, way: { from, to }, captured } };
}

export function forksOf(nodes: Node[]): Fork[] {
  const forks: Fork[] = nodes.map(() => ({ branches: [] }));
  nodes.forEach(({ played, own }, index) => {
    const fork = played && forks[played.parent];
    // A move that is tried after the last one does not make the game longer.
    if (fork && fork.next === undefined && own === nodes[played.parent]?.own) fork.next = index;
    else fork?.branches.push(index);
  });
  return forks;
}

export function choicesAt(fork: Fork | undefined): number[] {
  return [...(fork?.next === undefined ? [] : [fork.next]), ...(fork?.branches ?? [])];
}

/** From the start to this node. */
export function pathTo(nodes: Node[], index: number): number[] {
  const path = [];
  for (let at: number | undefined = index; at !== undefined; at = nodes[at]?.played?.parent) path.push(at);
  return path.reverse();
}

/** From this node to the end of its line. */
export function lineFrom(forks: Fork[], index: number): number[] {
  const line = [];
  for (let at: number | undefined = index; at !== undefined; at = forks[at]?.next) line.push(at);
  return line;
}

export const moveNumber = ({ number, side }: TreeMove) => `${number}${side === "white" ? "." : "…"}`;

/** As on a score sheet: "12… Nf6". */
export const moveName = (move: TreeMove) => `${moveNumber(move)} ${move.san}`;

/** Many phones have no type for these. */
const PLAIN_SIGNS: Record<string, string> = { "⩲": "+=", "⩱": "=+", "⨀": "⊙", "⨁": "⊕", "⌓": "≥", "⟳": "↻" };

/** Signs such as "!?" cling to the move, and the others stand apart. */
export function signs({ annotations = [] }: Node): string {
  return annotations
    .map(({ symbol }) => (/^[!?]+$/.test(symbol) ? symbol : ` ${PLAIN_SIGNS[symbol] ?? symbol}`))
    .join("");
}

export const turnAt = (node: Node): Side => (node.fen.split(" ")[1] === "b" ? "black" : "white");
