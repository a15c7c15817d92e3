import { request } from "../api/client";
import type { NewChallenge, NewGame, RoomView, Seated, Start } from "../api/types";
import { endpoints } from "../base/routes";

export const newGameCalls = {
  chess960: (number: string) => request<Start>("GET", endpoints.chess960(number)),
  create: (body: NewGame) => request<Seated>("POST", endpoints.games(), { body }),
  challenge: (body: NewChallenge) => request<RoomView>("POST", endpoints.challenges(), { body }),
  acceptChallenge: (id: string) => request<Seated>("POST", endpoints.challengeAccept(id)),
  endChallenge: (id: string) => request<RoomView>("DELETE", endpoints.challenge(id)),
};
