import { request } from "../api/client";
import type { Failure, GameLink, LinkGames, NewGame, OpenedLink, OpenLink, Seated } from "../api/types";
import { navigate } from "../base/router";
import { endpoints, pages } from "../base/routes";

export const linkCalls = {
  games: () => request<LinkGames>("GET", endpoints.links()),
  start: (body: NewGame) => request<Seated>("POST", endpoints.links(), { body }),
  open: (body: OpenLink) => request<OpenedLink>("POST", endpoints.linksOpen(), { body }),
  look: (game: string) => request<GameLink>("GET", endpoints.link(game)),
  share: (game: string) => request<GameLink>("POST", endpoints.link(game)),
};

/** Opens a new game by link, or tells why not. */
export async function startLinkGame(game: NewGame): Promise<Failure | null> {
  const reply = await linkCalls.start(game);
  if (!reply.ok) return reply.failure;
  navigate(pages.game(reply.value.id));
  return null;
}
