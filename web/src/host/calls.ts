import { request } from "../api/client";
import type { Admission, ClassListPreview, NamedPlayer, NewYear, PlayerChange, RoomView } from "../api/types";
import { endpoints } from "../base/routes";

/** Erasing a whole class takes a while. */
const NEW_YEAR_MS = 300_000;

export const hostCalls = {
  answerKnocks: (body: Admission) => request<RoomView>("POST", endpoints.roomKnocks(), { body }),
  changePlayer: (id: string, body: PlayerChange) => request<RoomView>("PATCH", endpoints.player(id), { body }),
  erasePlayer: (id: string) => request<RoomView>("DELETE", endpoints.player(id)),
  beginYear: (body: NewYear) => request<RoomView>("POST", endpoints.newYear(), { body, timeoutMs: NEW_YEAR_MS }),
  classList: (bytes: Blob, columns: number[] | null, trustsEncoding: boolean) =>
    request<ClassListPreview>("POST", endpoints.classList(), {
      bytes,
      query: { ...(columns && { columns: columns.join() }), trust_encoding: String(trustsEncoding) },
    }),
  enrol: (players: NamedPlayer[]) => request<RoomView>("POST", endpoints.classListPlayers(), { body: { players } }),
};
