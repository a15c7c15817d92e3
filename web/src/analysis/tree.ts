// Finding one's way in a game's nodes. Node 0 is the start.

import type { Side, TreeMove, TreeNode } from "../api/types";

export interface Node extends TreeNode {
  /** It is in a line that the coach shows, and is not saved. */
  suggested?: boolean;
  /** What the review says of a move of the game. */
  review?: { sign?: string; text: string };
}

/** What follows a node: the next move of its line, and the first moves of the variations. */
export interface Fork {
  next?: number;
  branches: number[];
}

/** `plies` is the game's length. What is tried after its last move does not make it longer. */
export function forksOf(nodes: Node[], plies = Number.POSITIVE_INFINITY): Fork[] {
  const forks: Fork[] = nodes.map(() => ({ branches: [] }));
  nodes.forEach(({ played, suggested }, index) => {
    const fork = played && forks[played.parent];
    if (fork && fork.next === undefined && suggested === nodes[played.parent]?.suggested) fork.next = index;
    else fork?.branches.push(index);
  });
  const end = plies > 0 && forks[lineFrom(forks, 0)[plies] ?? -1];
  if (end) Object.assign(end, { next: undefined, branches: choicesAt(end) });
  return forks;
}

export function choicesAt(fork: Fork | undefined): number[] {
  return [...(fork?.next === undefined ? [] : [fork.next]), ...(fork?.branches ?? [])];
}

/** The moves, in UCI, from the start to this node. */
export function movesTo(nodes: Node[], index: number): string[] {
  const moves = [];
  for (let move = nodes[index]?.played; move; move = nodes[move.parent]?.played) moves.push(move.uci);
  return moves.reverse();
}

/** The start, and the node after each of these moves, as far as the tree has them. */
export function pathAlong(nodes: Node[], forks: Fork[], moves: string[]): number[] {
  const path = [0];
  for (const uci of moves) {
    const next = choicesAt(forks[path.at(-1) ?? 0]).find((index) => nodes[index]?.played?.uci === uci);
    if (next === undefined) break;
    path.push(next);
  }
  return path;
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
export const plainSign = (symbol: string) => PLAIN_SIGNS[symbol] ?? symbol;

const judgesMove = (symbol: string) => /^[!?]+$/.test(symbol);

/** A sign such as "!?". One that a person gave comes before the review's. */
export const moveSign = ({ annotations = [], review }: Node) =>
  annotations.map(({ symbol }) => symbol).find(judgesMove) ?? review?.sign;

/** The move's sign clings to it, and the others stand apart. */
export function signs(node: Node): string {
  const others = (node.annotations ?? []).map(({ symbol }) => symbol).filter((symbol) => symbol !== moveSign(node));
  return [moveSign(node) ?? "", ...others.map(plainSign)].join(" ");
}

export const turnAt = (node: Node): Side => (node.fen.split(" ")[1] === "b" ? "black" : "white");
