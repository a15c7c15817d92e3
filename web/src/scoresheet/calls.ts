import { request } from "../api/client";
import type { KeptSheet, OpenedGame, SheetRepair, SheetView, WrittenSheet } from "../api/types";
import { endpoints } from "../base/routes";

export const sheetCalls = {
  /** Games count from 1. */
  read: (file: File, game = 1) =>
    request<WrittenSheet>("POST", endpoints.scoresheetText(), { bytes: file, query: { game: String(game) } }),
  show: (body: WrittenSheet, at: number) =>
    request<SheetView>("POST", endpoints.scoresheet(), { body, query: { at: String(at) } }),
  repairs: (body: WrittenSheet) => request<SheetRepair[]>("POST", endpoints.scoresheetRepairs(), { body }),
  keep: (body: WrittenSheet) => request<KeptSheet>("POST", endpoints.scoresheetGame(), { body }),
  open: (id: string) => request<OpenedGame>("GET", endpoints.libraryGame(id)),
};
