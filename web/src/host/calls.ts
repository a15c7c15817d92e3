import { request } from "../api/client";
import type { Admission, ClassListPreview, NamedPlayer, PlayerChange, RoomView } from "../api/types";
import { endpoints } from "../base/routes";

export const hostCalls = {
  answerKnocks: (body: Admission) => request<RoomView>("POST", endpoints.roomKnocks(), { body }),
  changePlayer: (id: string, body: PlayerChange) => request<RoomView>("PATCH", endpoints.player(id), { body }),
  erasePlayer: (id: string) => request<RoomView>("DELETE", endpoints.player(id)),
  classList: (bytes: Blob, columns: number[] | null, trustsEncoding: boolean) =>
    request<ClassListPreview>("POST", endpoints.classList(), {
      bytes,
      query: { ...(columns && { columns: columns.join() }), trust_encoding: String(trustsEncoding) },
    }),
  enrol: (players: NamedPlayer[]) => request<RoomView>("POST", endpoints.classListPlayers(), { body: { players } }),
};
