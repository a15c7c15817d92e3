import { request } from "../api/client";
import type {
  ImportedTournament,
  NamedPlayer,
  RatingHistory,
  RoomView,
  TournamentCommand,
  TournamentPlan,
  TournamentView,
  Whys,
} from "../api/types";
import { endpoints } from "../base/routes";

/** Hundreds of players take a while to pair. */
const COMMAND_TIMEOUT_MS = 120_000;

export const tournamentCalls = {
  create: (body: TournamentPlan) => request<TournamentView>("POST", endpoints.tournaments(), { body }),
  importTrf: (file: File) =>
    request<ImportedTournament>("POST", endpoints.tournamentImport(), { bytes: file, query: { file: file.name } }),
  view: (id: string) => request<TournamentView>("GET", endpoints.tournament(id)),
  remove: (id: string) => request<null>("DELETE", endpoints.tournament(id)),
  command: (id: string, body: TournamentCommand) =>
    request<TournamentView>("POST", endpoints.tournamentCommands(id), { body, timeoutMs: COMMAND_TIMEOUT_MS }),
  enter: (id: string, players: NamedPlayer[]) =>
    request<TournamentView>("POST", endpoints.tournamentPlayers(id), { body: { players } }),
  takePart: (id: string, playing: boolean) =>
    request<TournamentView>("PUT", endpoints.tournamentMe(id), { body: { playing } }),
  why: (id: string, player: string, round?: number) =>
    request<Whys>("GET", endpoints.tournamentWhy(id), { query: round ? { player, round: String(round) } : { player } }),
  history: (player: string) => request<RatingHistory>("GET", endpoints.rating(player)),
  hideRatings: (hidden: boolean) => request<RoomView>("PUT", endpoints.ratings(), { body: { hidden } }),
};
