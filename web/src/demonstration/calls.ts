import { request } from "../api/client";
import type { Demonstrated, DemonstrationCommand, LibraryPage, OwnAnswer } from "../api/types";
import { endpoints } from "../base/routes";

export const demonstrationCalls = {
  command: (body: DemonstrationCommand) => request<Demonstrated>("POST", endpoints.demonstration(), { body }),
  games: (player: string, limit: number) =>
    request<LibraryPage>("GET", endpoints.library(), { query: { player, limit: String(limit) } }),
  answer: (body: OwnAnswer) => request<Demonstrated>("POST", endpoints.demonstrationAnswer(), { body }),
};
