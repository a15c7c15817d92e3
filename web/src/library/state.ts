// What the library's screen keeps while a game is open, so that coming back finds it as it was.

import type { GameCount, ImportReport } from "../api/types";
import { announce } from "../base/announcer";
import { store } from "../base/store";
import { t } from "../base/words";
import { libraryCalls } from "./calls";

/** The server's limit. It would refuse more too, but a browser that is still sending does not hear that. */
const UPLOAD_MEGABYTES = 1000;

export const NO_SEARCH = {
  player: "",
  opening: "",
  event: "",
  position: "",
  result: "",
  from: "",
  to: "",
  source: "",
  order: "added",
};
export type Search = typeof NO_SEARCH;

export const browsing = store({ search: NO_SEARCH, offset: 0 });
/** Counted, so that the list is fetched again after each. */
export const changes = store(0);
/** How many games have just been deleted. */
export const justDeleted = store(0);
/** It stays until all of it has been read, so that a refused game can be mended. */
export const pasted = store("");
/** A refused game on its way to the scoresheet. Games count from 1. */
export const toMend = store<{ file: File; game: number } | null>(null);

export type Importing =
  | { stage: "reading"; file: string; share: number; stop(): void }
  | { stage: "done"; files: File[]; reports: ImportReport[]; wasPasted: boolean };
export const importing = store<Importing | null>(null);

export const noteChange = () => changes.set(changes.get() + 1);

export function noteDeletion({ games }: GameCount): void {
  justDeleted.set(games);
  announce(t("library-deleted", { count: games }));
  noteChange();
}

export type Count = "read" | "added" | "known" | "repaired" | "refused" | "omitted";
export const sum = (reports: ImportReport[], count: Count) => reports.reduce((all, report) => all + report[count], 0);

/** The headline of a report, and then its figures. */
export function outcome(reports: ImportReport[]): string[] {
  const of = (count: Count) => ({ count: sum(reports, count) });
  const isCutShort = reports.some(({ error }) => error);
  return [
    isCutShort ? t("library-cut-short") : t("library-added", of("added")),
    isCutShort && of("added").count > 0 && t("library-added", of("added")),
    !isCutShort && of("read").count === 0 && t("library-nothing-read"),
    of("known").count > 0 && t("library-known", of("known")),
    of("repaired").count > 0 && t("library-repaired", of("repaired")),
    of("refused").count > 0 && t("library-refused", of("refused")),
  ].filter((sentence) => sentence !== false);
}

async function send(file: File, onSent: (bytes: number) => void, signal: AbortSignal): Promise<ImportReport> {
  const unread = { file: file.name, read: 0, added: 0, known: 0, repaired: 0, refused: 0, omitted: 0, notes: [] };
  if (file.size > UPLOAD_MEGABYTES * 1e6) {
    return { ...unread, error: t("library-too-large", { megabytes: UPLOAD_MEGABYTES }) };
  }
  const reply = await libraryCalls.upload(file, onSent, signal);
  return reply.ok ? reply.value : { ...unread, error: reply.failure.error };
}

export async function importFiles(files: File[], wasPasted = false): Promise<ImportReport[]> {
  if (files.length === 0 || importing.get()?.stage === "reading") return [];
  const stopper = new AbortController();
  const size = files.reduce((bytes, file) => bytes + file.size, 1);
  const reports: ImportReport[] = [];
  let sent = 0;
  justDeleted.set(0);
  announce(t("library-reading", { file: files[0]?.name ?? "" }));
  for (const file of files) {
    const show = (bytes: number) =>
      importing.set({ stage: "reading", file: file.name, share: (sent + bytes) / size, stop: () => stopper.abort() });
    show(0);
    reports.push(await send(file, show, stopper.signal));
    sent += file.size;
    if (stopper.signal.aborted) break;
  }
  importing.set({ stage: "done", files, reports, wasPasted });
  announce(...outcome(reports), ...reports.map(({ error }) => error));
  // The new games are the first of the whole list.
  browsing.set({ search: NO_SEARCH, offset: 0 });
  noteChange();
  return reports;
}

export async function importText(text: string): Promise<void> {
  pasted.set(text);
  const [report] = await importFiles([new File([text], t("library-pasted"))], true);
  if (report && !report.refused && !report.error) pasted.set("");
}
