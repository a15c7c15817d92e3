import { request } from "../api/client";
import type { NewSmallGame, SmallGamePage, SmallGameShelf, SmallStep, SmallTurn, Told } from "../api/types";
import { endpoints } from "../base/routes";

export const smallGameCalls = {
  shelf: () => request<SmallGameShelf>("GET", endpoints.smallGames()),
  page: (kind: string) => request<SmallGamePage>("GET", endpoints.smallGame(kind)),
  start: (kind: string, body: NewSmallGame) => request<SmallTurn>("POST", endpoints.smallGame(kind), { body }),
  step: (kind: string, body: SmallStep) => request<SmallTurn>("POST", endpoints.smallGameSteps(kind), { body }),
  hint: (kind: string) => request<Told>("GET", endpoints.smallGameHint(kind)),
};
