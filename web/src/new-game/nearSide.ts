// Which way round each game's board is. The device keeps that, so that a game is found as it was left.

import type { Side } from "../api/types";
import { remembered, useStore } from "../base/store";
import { opposite } from "../board/squares";

const MOST_GAMES = 100;

/** Their ids with spaces between, the latest first. */
const flippedGames = remembered("flipped-games", "");

export function flipBoard(game: string): void {
  const ids = flippedGames.get().split(" ");
  const next = ids.includes(game) ? ids.filter((id) => id !== game) : [game, ...ids];
  flippedGames.set(next.slice(0, MOST_GAMES).join(" "));
}

/** The side at the bottom, and the way to change it. */
export function useNearSide(game: string, usual: Side): [Side, () => void] {
  const isFlipped = useStore(flippedGames).split(" ").includes(game);
  return [isFlipped ? opposite(usual) : usual, () => flipBoard(game)];
}
