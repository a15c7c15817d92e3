import type { Failure, NewGame, Side } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { newGameCalls } from "./calls";

let starting = false;

/** Opens a new game, or tells why not. A double tap starts only one. */
export async function startGame(game: NewGame, near?: Side): Promise<Failure | null> {
  if (starting) return null;
  starting = true;
  const reply = await newGameCalls.create(game);
  starting = false;
  if (!reply.ok) return reply.failure;
  navigate(pages.game(reply.value.id), { near });
  return null;
}
