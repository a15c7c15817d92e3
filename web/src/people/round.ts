// Takes a player's device to where their tournament round needs it.

import { NOT_FOUND } from "../api/client";
import type { RoomView } from "../api/types";
import { navigate, place } from "../base/router";
import { type Page, pages } from "../base/routes";
import { peopleCalls } from "./calls";

/** Screens that the whole room looks at, or that are on their way to the printer. */
const FIXED: Page[] = ["wall", "tournamentWall", "tournamentPrint", "tournamentCertificates"];
/** Screens on which nothing is lost by leaving. */
const IDLE: Page[] = ["home", "room", "tournaments", "tournament", "game"];

const isAt = (page: Page, id: string) => place.get().page === page && place.get().id === id;

async function leaveIfCalledOff(game: string, tournament: string): Promise<void> {
  const reply = await peopleCalls.seats(game);
  if (!reply.ok && reply.status === NOT_FOUND && isAt("game", game)) navigate(pages.tournament(tournament));
}

/** `before` is null when the page has just been opened. */
export function followRound(before: RoomView | null, { round, is_host: isHost }: RoomView, isInGame: boolean): void {
  const { page } = place.get();
  const was = before?.round;
  if (FIXED.includes(page) || (!before && (isHost || page === "game"))) return;
  if (round?.game && round.game !== was?.game) {
    if (!isAt("game", round.game)) navigate(pages.game(round.game));
  } else if (was?.game && was.game !== round?.game && isAt("game", was.game)) {
    leaveIfCalledOff(was.game, was.tournament);
  } else if (before && round && (round.tournament !== was?.tournament || round.round !== was.round)) {
    const isFree = IDLE.includes(page) && !isInGame;
    if (isFree && !isAt("tournament", round.tournament)) navigate(pages.tournament(round.tournament));
  }
}
