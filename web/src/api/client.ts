import { language, t } from "../shell/words";
import type { Answer, Failure, GameList, NewGame, Options, Question, Seated, StepRequest, View } from "./types";

/** The status of a request that got no answer. */
export const UNREACHABLE = 0;
export const STALE = 409;

const TIMEOUT_MS = 20_000;

export type Reply<T> = { ok: true; value: T } | { ok: false; status: number; failure: Failure };

export function address(route: string, query: Record<string, string> = {}): string {
  return `/api/${route}?${new URLSearchParams({ ...query, lang: language.get() })}`;
}

async function request<T>(url: string, init: RequestInit, read: (response: Response) => Promise<T>): Promise<Reply<T>> {
  try {
    const response = await fetch(url, { ...init, cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok) return { ok: true, value: await read(response) };
    return { ok: false, status: response.status, failure: await response.json() };
  } catch {
    return { ok: false, status: UNREACHABLE, failure: { error: t("unreachable") } };
  }
}

function get<T>(url: string): Promise<Reply<T>> {
  return request<T>(url, {}, (response) => response.json());
}

function post<T>(url: string, body: object, headers: Record<string, string> = {}): Promise<Reply<T>> {
  const init = {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...headers },
  };
  return request<T>(url, init, (response) => response.json());
}

export type Stage = "playing" | "over";

export const api = {
  options: () => get<Options>(address("options")),
  games: (stage: Stage, offset: number, limit: number) =>
    get<GameList>(address("games", { stage, offset: String(offset), limit: String(limit) })),
  create: (game: NewGame) => post<Seated>(address("games"), game),
  view: (id: string) => get<View>(address(`games/${id}`)),
  seats: (id: string) => get<Seated>(address(`games/${id}/seats`)),
  step: (id: string, token: string, step: StepRequest) =>
    post<View>(address(`games/${id}/steps`), step, { Authorization: `Bearer ${token}` }),
  pgn: (id: string) => request(address(`games/${id}/pgn`), {}, (response) => response.text()),
  ask: (question: Question) => post<Answer>(address("referee"), question),
};
