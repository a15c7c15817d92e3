import { address, type Reply, request, UNREACHABLE } from "../api/client";
import type { GameCount, ImportReport, LibraryPage, OpenedGame } from "../api/types";
import { t } from "../shell/words";

export type Query = Record<string, string>;

/** Deleting a hundred thousand games takes many commits. */
const BULK = { timeoutMs: 120_000 };

/** `fetch` cannot tell how much of a body it has sent. */
function upload(file: File, onSent: (bytes: number) => void, signal: AbortSignal): Promise<Reply<ImportReport>> {
  return new Promise((resolve) => {
    const call = new XMLHttpRequest();
    const abort = () => call.abort();
    call.open("POST", address("library", { file: file.name }));
    call.responseType = "json";
    call.upload.onprogress = (event) => onSent(event.loaded);
    call.onloadend = () => {
      const { status, response } = call;
      signal.removeEventListener("abort", abort);
      if (status === 200 && response) return resolve({ ok: true, value: response });
      const error = signal.aborted ? t("library-stopped") : t("library-broke-off");
      resolve({ ok: false, status: response ? status : UNREACHABLE, failure: response ?? { error } });
    };
    signal.addEventListener("abort", abort);
    call.send(file);
  });
}

export const library = {
  page: (query: Query) => request<LibraryPage>("GET", "library", { query }),
  open: (id: string) => request<OpenedGame>("GET", `library/${id}`),
  remove: (id: string) => request<GameCount>("DELETE", `library/${id}`),
  removeFound: (query: Query) => request<GameCount>("DELETE", "library", { query, ...BULK }),
  undo: () => request<GameCount>("POST", "library/undo", BULK),
  upload,
};
