// Takes a player's device to where their tournament round needs it.

import { NOT_FOUND } from "../api/client";
import type { RoomView, RoundCall } from "../api/types";
import { navigate, place } from "../base/router";
import { type Page, pages } from "../base/routes";
import { peopleCalls } from "./calls";

/** Screens that the whole room looks at, or that are on their way to the printer. */
const FIXED: Page[] = ["wall", "tournamentWall", "tournamentPrint", "tournamentCertificates"];
/** Screens on which nothing is lost by leaving. */
const IDLE: Page[] = ["home", "room", "tournaments", "tournament", "game"];

/** How long a game that has just ended stays on the screen, though the next has begun. */
const LAST_LOOK_MS = 4000;
/** How long the giver of a simul sees their own move. */
const GLANCE_MS = 600;

let departure: ReturnType<typeof setTimeout> | undefined;
/** When the player's last game ended, by `performance.now()`. */
let endedAt = Number.NEGATIVE_INFINITY;
/** The simul to whose boards this page has taken its giver. */
let enteredSimul = "";

const isAt = (page: Page, id: string) => place.get().page === page && place.get().id === id;

async function leaveIfCalledOff(game: string, tournament: string): Promise<void> {
  const reply = await peopleCalls.seats(game);
  if (!reply.ok && reply.status === NOT_FOUND && isAt("game", game)) navigate(pages.tournament(tournament));
}

/** Whoever goes elsewhere in the meantime is called all the same: their clock runs. */
function goToGame(game: string, delay: number): void {
  clearTimeout(departure);
  const go = () => isAt("game", game) || navigate(pages.game(game));
  if (delay > 0) departure = setTimeout(go, delay);
  else go();
}

/** Takes the giver from board to board. One who has gone to another screen is left there. */
function followSimul(tournament: string, waiting: string[], was: RoundCall | null | undefined): void {
  const { page, id } = place.get();
  const [next] = waiting;
  const isFirst = enteredSimul !== tournament;
  if (!next || (!isFirst && (page !== "game" || waiting.join() === was?.waiting_games?.join()))) return;
  enteredSimul = tournament;
  if (page !== "game") goToGame(next, 0);
  else if (waiting.includes(id)) clearTimeout(departure);
  else goToGame(next, GLANCE_MS);
}

/** `before` is null when the page has just been opened. */
export function followRound(before: RoomView | null, { round, is_host: isHost }: RoomView, isInGame: boolean): void {
  const { page } = place.get();
  const was = before?.round;
  const isHostAtWork = !before && isHost && page !== "game";
  if (isHostAtWork && round?.waiting_games) enteredSimul = round.tournament;
  if (FIXED.includes(page) || isHostAtWork) return;
  if (round?.waiting_games) {
    followSimul(round.tournament, round.waiting_games, was);
    return;
  }
  enteredSimul = "";
  if (!before && page === "game") return;
  if (was?.game && was.game !== round?.game) {
    clearTimeout(departure);
    if (isAt("game", was.game)) endedAt = performance.now();
  }
  if (round?.game && round.game !== was?.game) {
    const isNextGame = page === "game" && was?.tournament === round.tournament && round.round > was.round;
    goToGame(round.game, isNextGame ? endedAt + LAST_LOOK_MS - performance.now() : 0);
  } else if (was?.game && was.game !== round?.game && isAt("game", was.game)) {
    leaveIfCalledOff(was.game, was.tournament);
  } else if (before && round && (round.tournament !== was?.tournament || round.round !== was.round)) {
    const isFree = IDLE.includes(page) && !isInGame;
    if (isFree && !isAt("tournament", round.tournament)) navigate(pages.tournament(round.tournament));
  }
}
