// Takes a player's device to where their tournament round needs it.

import { api, NOT_FOUND } from "../api/client";
import type { RoomView } from "../api/types";
import { navigate, path } from "../shell/router";

/** Screens that the whole room looks at, or that are on their way to the printer. */
const FIXED = /\/(wall|print)$/;
/** Screens on which nothing is lost by leaving. */
const IDLE = /^\/(room|tournaments.*|games\/.*)?$/;

async function leaveIfCalledOff(game: string, tournament: string): Promise<void> {
  const reply = await api.seats(game);
  if (!reply.ok && reply.status === NOT_FOUND && path.get() === `/games/${game}`)
    navigate(`/tournaments/${tournament}`);
}

/** `before` is null when the page has just been opened. */
export function followRound(before: RoomView | null, { round, is_host: isHost }: RoomView, isInGame: boolean): void {
  const at = path.get();
  const was = before?.round;
  if (FIXED.test(at) || (!before && (isHost || at.startsWith("/games/")))) return;
  if (round?.game && round.game !== was?.game) {
    if (at !== `/games/${round.game}`) navigate(`/games/${round.game}`);
  } else if (was?.game && was.game !== round?.game && at === `/games/${was.game}`) {
    leaveIfCalledOff(was.game, was.tournament);
  } else if (before && round && (round.tournament !== was?.tournament || round.round !== was.round)) {
    const page = `/tournaments/${round.tournament}`;
    if (IDLE.test(at) && !isInGame && at !== page) navigate(page);
  }
}
