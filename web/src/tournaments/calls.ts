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
import { endpoints } from "../base/routes";

/** Hundreds of players take a while to pair. */
const COMMAND_TIMEOUT_MS = 120_000;

export const tournamentCalls = {
  list: () => request<TournamentList>("GET", endpoints.tournaments()),
  create: (body: TournamentPlan) => request<TournamentView>("POST", endpoints.tournaments(), { body }),
  importTrf: (file: File) =>
    request<ImportedTournament>("POST", endpoints.tournamentImport(), { bytes: file, query: { file: file.name } }),
  view: (id: string) => request<TournamentView>("GET", endpoints.tournament(id)),
  remove: (id: string) => request<null>("DELETE", endpoints.tournament(id)),
  command: (id: string, body: TournamentCommand) =>
    request<TournamentView>("POST", endpoints.tournamentCommands(id), { body, timeoutMs: COMMAND_TIMEOUT_MS }),
  enter: (id: string, players: NamedPlayer[]) =>
    request<TournamentView>("POST", endpoints.tournamentPlayers(id), { body: { players } }),
  why: (id: string, player: string, round?: number) =>
    request<Whys>("GET", endpoints.tournamentWhy(id), { query: round ? { player, round: String(round) } : { player } }),
  classList: (bytes: Blob, columns: number[] | null, trustsEncoding: boolean) =>
    request<ClassListPreview>("POST", endpoints.classList(), {
      bytes,
      query: { ...(columns && { columns: columns.join() }), trust_encoding: String(trustsEncoding) },
    }),
  ratings: () => request<RatingList>("GET", endpoints.ratings()),
  history: (player: string) => request<RatingHistory>("GET", endpoints.rating(player)),
  hideRatings: (hidden: boolean) => request<RoomView>("PUT", endpoints.ratings(), { body: { hidden } }),
};
