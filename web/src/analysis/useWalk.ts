import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TreeNode } from "../api/types";
import { announce } from "../base/announcer";
import { play } from "../base/sounds";
import { spoken } from "./telling";
import { choicesAt, type Fork, forksOf, lineFrom, movesTo, type Node, pathAlong } from "./tree";

/** A line that the coach shows. Its moves are saved only once something is done in it. */
export interface CoachLine {
  kind: "sequel" | "better" | "best";
  /** The moves to the position in which it begins. */
  from: string[];
  nodes: TreeNode[];
  /** White's, with this play. */
  chances?: number;
  /** The moves to the position in which it was asked for. */
  origin: string[];
}

/** Moves name a place, so that it stays the same when the tree changes, and after a reload. */
export interface Place {
  moves: string[];
  line?: CoachLine;
  /** The last move was made on the board. */
  tried?: boolean;
}

/** Where the reader stands in a game, and the ways from there. */
export interface Walk {
  nodes: Node[];
  forks: Fork[];
  at: number;
  node: Node;
  /** From the start to `at`. */
  path: number[];
  place: Place;
  /** The place's moves, as the server takes them. */
  address: string;
  /** The start and the moves that were played. */
  game: number[];
  /** Whether `at` is one of those. */
  isPlayed: boolean;
  /** Each is missing where it would lead nowhere. `game` is the last played move on the way here. */
  ways: Partial<Record<"first" | "back" | "next" | "last" | "above" | "below" | "game", number>>;
  go(index: number): void;
  goTo(place: Place): void;
}

const KEYS: Record<string, keyof Walk["ways"]> = {
  Home: "first",
  ArrowLeft: "back",
  ArrowRight: "next",
  End: "last",
  ArrowUp: "above",
  ArrowDown: "below",
  Escape: "game",
};

const movesOf = ({ from, nodes }: CoachLine) => [...from, ...nodes.flatMap(({ played }) => played?.uci ?? [])];

/** To the first move of a line. */
export const entering = (line: CoachLine): Place => ({ moves: movesOf(line).slice(0, line.from.length + 1), line });

/** The saved nodes, and after them those of the line that they lack. */
function withLine(saved: Node[], line: CoachLine | undefined): Node[] {
  if (!line) return saved;
  const known = pathAlong(saved, forksOf(saved), movesOf(line));
  if (known.length <= line.from.length) return saved;
  const added = line.nodes.slice(known.length - 1 - line.from.length).map(({ played, ...node }, index) => {
    const parent = index === 0 ? (known.at(-1) ?? 0) : saved.length + index - 1;
    return { ...node, played: played && { ...played, parent }, suggested: true };
  });
  return [...saved, ...added];
}

/** `ahead` is the rest of the coach's line, if one is followed. */
function waysFrom(forks: Fork[], path: number[], game: number[], ahead?: number[]): Walk["ways"] {
  const at = path.at(-1) ?? 0;
  const back = path.at(-2);
  const siblings = back === undefined ? [] : choicesAt(forks[back]);
  const lastPlayed = path.findLast((index, depth) => game[depth] === index);
  return {
    back,
    next: (ahead ?? choicesAt(forks[at]))[0],
    first: back === undefined ? undefined : 0,
    last: (ahead ?? lineFrom(forks, at).slice(1)).at(-1),
    above: siblings[siblings.indexOf(at) - 1],
    below: siblings[siblings.indexOf(at) + 1],
    game: lastPlayed === at || game.length === 1 ? undefined : lastPlayed,
  };
}

/** The keys step through the game, unless the focus is somewhere that has its own use for them. */
function useKeys(walk: Walk): void {
  const current = useRef(walk);
  current.current = walk;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const way = KEYS[event.key];
      const to = way && current.current.ways[way];
      const taken = event.target instanceof Element && event.target.closest("input, textarea, dialog, .board");
      if (to === undefined || taken || event.altKey || event.metaKey) return;
      event.preventDefault();
      current.current.go(to);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

function useArrivals({ nodes, forks, at, node, address, game }: Walk, ending: string): void {
  const left = useRef(address);
  useLayoutEffect(() => {
    if (left.current === address) return;
    const landing = node.played?.captured ? "capture" : "move";
    if (address === `${left.current} ${node.played?.uci}`.trim()) play(node.checked ? "check" : landing);
    announce(...spoken(nodes, forks, at), at > 0 && at === game.at(-1) && ending);
    left.current = address;
  }, [address]);
}

/** The first `plies` moves of the main line were played, and `ending` is said with the last of them. */
export function useWalk(saved: Node[], plies: number, ending: string, start?: Place): Walk {
  const [wanted, goTo] = useState<Place>(start ?? { moves: [] });
  const nodes = useMemo(() => withLine(saved, wanted.line), [saved, wanted.line]);
  const forks = useMemo(() => forksOf(nodes, plies), [nodes]);
  const path = pathAlong(nodes, forks, wanted.moves);
  const at = path.at(-1) ?? 0;
  const game = lineFrom(forks, 0).slice(0, plies + 1);
  const linePath = wanted.line && pathAlong(nodes, forks, movesOf(wanted.line));
  const isInLine = (index: number) => (linePath?.indexOf(index) ?? -1) > (wanted.line?.from.length ?? 0);
  const line = isInLine(at) ? wanted.line : undefined;
  const place = { moves: movesTo(nodes, at), line, tried: wanted.tried };
  const walk: Walk = {
    ...{ nodes, forks, at, path, place, game, goTo },
    node: nodes[at] ?? { fen: "" },
    address: place.moves.join(" "),
    isPlayed: game.includes(at),
    ways: waysFrom(forks, path, game, line && linePath?.slice(path.length)),
    go: (to) => goTo({ moves: movesTo(nodes, to), line: isInLine(to) ? line : undefined }),
  };
  useKeys(walk);
  useArrivals(walk, ending);
  return walk;
}
