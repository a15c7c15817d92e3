import { request } from "../api/client";
import type { Admission, PlayerChange, RoomView } from "../api/types";
import { endpoints } from "../base/routes";

export const hostCalls = {
  answerKnocks: (body: Admission) => request<RoomView>("POST", endpoints.roomKnocks(), { body }),
  changePlayer: (id: string, body: PlayerChange) => request<RoomView>("PATCH", endpoints.player(id), { body }),
  erasePlayer: (id: string) => request<RoomView>("DELETE", endpoints.player(id)),
};
