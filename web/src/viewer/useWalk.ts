import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Ply } from "../api/types";
import { announce } from "../base/announcer";
import { play } from "../base/sounds";
import { spoken } from "./telling";
import { choicesAt, type Fork, forksOf, lineFrom, type Node, nodeOf, pathTo } from "./tree";

/** Where the viewer stands in a game, and the ways from there. */
export interface Walk {
  nodes: Node[];
  forks: Fork[];
  at: number;
  node: Node;
  /** From the start to `at`. */
  path: number[];
  /** Each is missing where it would lead nowhere. `game` is the last node of the main line on the way here. */
  ways: Partial<Record<"first" | "back" | "next" | "last" | "above" | "below" | "game", number>>;
  go(index: number): void;
  /** Goes on with a move, which becomes a variation if the game does not have it. */
  play(ply: Ply, text?: string): void;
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

function waysFrom(forks: Fork[], path: number[]): Walk["ways"] {
  const at = path.at(-1) ?? 0;
  const back = path.at(-2);
  const siblings = back === undefined ? [] : choicesAt(forks[back]);
  const { next } = forks[at] ?? {};
  return {
    back,
    next,
    first: back === undefined ? undefined : 0,
    last: next === undefined ? undefined : lineFrom(forks, at).at(-1),
    above: siblings[siblings.indexOf(at) - 1],
    below: siblings[siblings.indexOf(at) + 1],
    game: path.find((index, depth) => index !== at && forks[index]?.next !== path[depth + 1]),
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

/** `ending` is said with the last move of the main line. */
export function useWalk(given: Node[], { start = 0, ending }: { start?: number; ending?: string } = {}): Walk {
  const [place, setPlace] = useState({ at: start, tried: [] as Node[], after: given.length });
  // The tried moves are numbered on from the given ones, so they cannot outlive a change in those.
  const tried = place.after === given.length ? place.tried : null;
  const nodes = useMemo(() => [...given, ...(tried ?? [])], [given, tried]);
  const forks = useMemo(() => forksOf(nodes), [nodes]);
  const at = nodes[place.at] ? place.at : 0;
  const path = pathTo(nodes, at);

  function arrive(index: number, withTried = tried ?? []) {
    const all = withTried === tried ? nodes : [...given, ...withTried];
    const { played, checked } = all[index] ?? {};
    setPlace({ at: index, tried: withTried, after: given.length });
    const landing = played?.captured ? "capture" : "move";
    if (played?.parent === at) play(checked ? "check" : landing);
    announce(...spoken(all, forks, index), index === lineFrom(forks, 0).at(-1) && ending);
  }

  function playMove(ply: Ply, text?: string) {
    const known = choicesAt(forks[at]).find((index) => nodes[index]?.fen === ply.fen);
    if (known !== undefined) return arrive(known);
    const node = nodeOf(ply, at);
    arrive(nodes.length, [...(tried ?? []), { ...node, played: node.played && { ...node.played, text }, own: true }]);
  }

  const node = nodes[at] ?? { fen: "" };
  const walk = {
    nodes,
    forks,
    at,
    node,
    path,
    ways: waysFrom(forks, path),
    go: (to: number) => arrive(to),
    play: playMove,
  };
  useKeys(walk);
  return walk;
}
