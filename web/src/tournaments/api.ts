import { request } from "../api/client";
import type {
  ClassListPreview,
  ImportedTournament,
  NamedPlayer,
  RatingHistory,
  RatingList,
  RoomView,
  TournamentCommand,
  TournamentList,
  TournamentPlan,
  TournamentView,
  Whys,
} from "../api/types";

/** Hundreds of players take a while to pair. */
const COMMAND_TIMEOUT_MS = 120_000;

export const club = {
  list: () => request<TournamentList>("GET", "tournaments"),
  create: (body: TournamentPlan) => request<TournamentView>("POST", "tournaments", { body }),
  importTrf: (file: File) =>
    request<ImportedTournament>("POST", "tournaments/trf", { bytes: file, query: { file: file.name } }),
  view: (id: string) => request<TournamentView>("GET", `tournaments/${id}`),
  remove: (id: string) => request<null>("DELETE", `tournaments/${id}`),
  command: (id: string, body: TournamentCommand) =>
    request<TournamentView>("POST", `tournaments/${id}/commands`, { body, timeoutMs: COMMAND_TIMEOUT_MS }),
  enter: (id: string, players: NamedPlayer[]) =>
    request<TournamentView>("POST", `tournaments/${id}/players`, { body: { players } }),
  why: (id: string, player: string, round?: number) =>
    request<Whys>("GET", `tournaments/${id}/why`, { query: round ? { player, round: String(round) } : { player } }),
  classList: (bytes: Blob, columns: number[] | null) =>
    request<ClassListPreview>("POST", "class-list", { bytes, query: columns ? { columns: columns.join() } : {} }),
  ratings: () => request<RatingList>("GET", "ratings"),
  history: (player: string) => request<RatingHistory>("GET", `ratings/${player}`),
  hideRatings: (hidden: boolean) => request<RoomView>("PUT", "ratings", { body: { hidden } }),
};
