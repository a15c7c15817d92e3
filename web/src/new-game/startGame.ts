import type { Failure, NewGame, Side } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { newGameCalls } from "./calls";
import { flipBoard } from "./nearSide";

let starting = false;

/** Opens a new game, or tells why not. A double tap starts only one. `near` is for two at one screen. */
export async function startGame(game: NewGame, near?: Side): Promise<Failure | null> {
  if (starting) return null;
  starting = true;
  const reply = await newGameCalls.create(game);
  starting = false;
  if (!reply.ok) return reply.failure;
  if (near === "black") flipBoard(reply.value.id);
  navigate(pages.game(reply.value.id));
  return null;
}
