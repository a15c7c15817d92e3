import { type Reply, request, UNREACHABLE } from "../api/client";
import type { Query } from "../api/transport/transport";
import type { GameCount, ImportReport, LibraryGame, LibraryPage, NamedSide, NewTags, OwnSide } from "../api/types";
import { endpoints } from "../base/routes";
import { t } from "../base/words";

/** Deleting a hundred thousand games takes many commits. */
const BULK = { timeoutMs: 120_000 };
/** The game is searched before the answer comes. */
const SEARCH = { timeoutMs: 60_000 };

async function upload(file: File, onSent: (bytes: number) => void, signal: AbortSignal): Promise<Reply<ImportReport>> {
  const extras = { bytes: file, query: { file: file.name }, onSent, signal };
  const reply = await request<ImportReport>("POST", endpoints.library(), extras);
  if (reply.ok || reply.status !== UNREACHABLE) return reply;
  return { ...reply, failure: { error: signal.aborted ? t("library-stopped") : t("library-broke-off") } };
}

export const libraryCalls = {
  page: (query: Query) => request<LibraryPage>("GET", endpoints.library(), { query }),
  remove: (id: string) => request<GameCount>("DELETE", endpoints.libraryGame(id)),
  deletable: (query: Query) => request<GameCount>("GET", endpoints.libraryDeletable(), { query }),
  removeFound: (query: Query) => request<GameCount>("DELETE", endpoints.library(), { query, ...BULK }),
  undo: () => request<GameCount>("POST", endpoints.libraryUndo(), BULK),
  setTags: (id: string, tags: NewTags["tags"]) =>
    request<LibraryGame>("PUT", endpoints.libraryTags(id), { body: { tags } }),
  nameSide: (id: string, side: NamedSide["side"]) =>
    request<OwnSide>("PUT", endpoints.librarySide(id), { body: { side }, ...SEARCH }),
  upload,
};
