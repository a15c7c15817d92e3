import { request } from "../api/client";
import type { Options, Pass, PlayerPicture, Qr, RoomView, Roster, Seated, Tablets, TabletsChange } from "../api/types";
import { endpoints } from "../base/routes";

export const peopleCalls = {
  options: () => request<Options>("GET", endpoints.options()),
  qr: (text: string) => request<Qr>("POST", endpoints.qr(), { body: { text } }),
  tablets: () => request<Tablets>("GET", endpoints.tablets()),
  changeTablets: (body: TabletsChange) => request<Tablets>("PUT", endpoints.tablets(), { body }),
  room: () => request<RoomView>("GET", endpoints.room()),
  enter: (code: string) => request<RoomView>("GET", endpoints.room(), { query: { code } }),
  roster: () => request<Roster>("GET", endpoints.players()),
  newPlayer: (name: string) => request<RoomView>("POST", endpoints.players(), { body: { name } }),
  switchPlayer: (player: string | null) => request<RoomView>("PUT", endpoints.roomMe(), { body: { player } }),
  pick: (picture: PlayerPicture) => request<RoomView>("PUT", endpoints.roomPicture(), { body: { picture } }),
  forgetPlayer: (id: string) => request<RoomView>("DELETE", endpoints.roomPlayer(id)),
  pass: () => request<Pass>("POST", endpoints.roomPass()),
  arrive: (pass: string) => request<RoomView>("POST", endpoints.roomArrive(), { body: { pass } }),
  knock: (player: string | null) => request<RoomView>("PUT", endpoints.roomKnock(), { body: { player } }),
  admit: (knocks: string[]) => request<RoomView>("POST", endpoints.roomKnocks(), { body: { knocks, admit: true } }),
  /** The seats that this device holds in a game. */
  seats: (game: string) => request<Seated>("GET", endpoints.gameSeats(game)),
};
