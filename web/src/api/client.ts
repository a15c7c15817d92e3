import { language, t } from "../shell/words";
import { RECENT, withHistory } from "./history";
import type {
  Admission,
  Answer,
  Failure,
  GameList,
  NewChallenge,
  NewGame,
  Options,
  Pass,
  PlayerChange,
  Qr,
  Question,
  RoomView,
  Roster,
  Seated,
  Start,
  StepRequest,
  View,
} from "./types";

/** The status of a request that got no answer. */
export const UNREACHABLE = 0;
export const FORBIDDEN = 403;
export const NOT_FOUND = 404;
/** A step that came too late, or a name that is taken. */
export const CONFLICT = 409;

/** Failures that pass by themselves: no answer, too many requests, too busy. */
export const PASSING = [UNREACHABLE, 429, 503];

const NO_CONTENT = 204;
const TIMEOUT_MS = 20_000;
/** Short, because a clock may be running and a step can safely be sent again. */
const STEP_TIMEOUT_MS = 6000;

export type Reply<T> = { ok: true; value: T } | { ok: false; status: number; failure: Failure };

export function address(route: string, query: Record<string, string> = {}): string {
  return `/api/${route}?${new URLSearchParams({ ...query, lang: language.get() })}`;
}

interface Extras {
  body?: object;
  /** In place of `body`: a file as it is. */
  bytes?: Blob;
  query?: Record<string, string>;
  token?: string;
  timeoutMs?: number;
}

function contentOf(response: Response) {
  if (response.status === NO_CONTENT) return null;
  return response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text();
}

export async function request<T>(method: string, route: string, extras: Extras = {}): Promise<Reply<T>> {
  const { body, query, token, timeoutMs = TIMEOUT_MS } = extras;
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    const response = await fetch(address(route, query), {
      method,
      headers,
      signal,
      body: extras.bytes ?? JSON.stringify(body),
      cache: "no-store",
    });
    if (response.ok) return { ok: true, value: await contentOf(response) };
    return { ok: false, status: response.status, failure: await response.json() };
  } catch {
    return { ok: false, status: UNREACHABLE, failure: { error: t("unreachable") } };
  }
}

/** The latest whole view, and the language of its moves. */
let known: { view: View; language: string } | null = null;

function remember(reply: Reply<View>, asked: string): Reply<View> {
  if (reply.ok) known = { view: reply.value, language: asked };
  return reply;
}

async function fetchView(id: string): Promise<Reply<View>> {
  const asked = language.get();
  return remember(await request<View>("GET", `games/${id}`), asked);
}

/** Completes a view that has only its recent history, from the last one or else from the server. */
export async function wholeView(recent: View): Promise<Reply<View>> {
  const value = withHistory(recent, known?.language === language.get() ? known.view : null);
  return value ? remember({ ok: true, value }, language.get()) : fetchView(recent.id);
}

async function takeStep(id: string, token: string, body: StepRequest): Promise<Reply<View>> {
  const extras = { body, token, query: RECENT, timeoutMs: STEP_TIMEOUT_MS };
  const reply = await request<View>("POST", `games/${id}/steps`, extras);
  return reply.ok ? wholeView(reply.value) : reply;
}

export type Stage = "playing" | "over";

export const api = {
  options: () => request<Options>("GET", "options"),
  chess960: (number: string) => request<Start>("GET", `chess960/${number}`),
  games: (stage: Stage, offset: number, limit: number) =>
    request<GameList>("GET", "games", { query: { stage, offset: String(offset), limit: String(limit) } }),
  create: (body: NewGame) => request<Seated>("POST", "games", { body }),
  view: fetchView,
  remove: (id: string) => request<null>("DELETE", `games/${id}`),
  seats: (id: string) => request<Seated>("GET", `games/${id}/seats`),
  takeSeat: (id: string, invitation: string) => request<Seated>("POST", `games/${id}/seats`, { body: { invitation } }),
  step: takeStep,
  rematch: (id: string, token?: string) => request<Seated>("POST", `games/${id}/rematch`, { token }),
  pgn: (from: "games" | "library", id: string) => request<string>("GET", `${from}/${id}/pgn`),
  ask: (body: Question) => request<Answer>("POST", "referee", { body }),
  qr: (text: string) => request<Qr>("POST", "qr", { body: { text } }),

  room: () => request<RoomView>("GET", "room"),
  roster: () => request<Roster>("GET", "players"),
  newPlayer: (name: string) => request<RoomView>("POST", "players", { body: { name } }),
  switchPlayer: (player: string | null) => request<RoomView>("PUT", "room/me", { body: { player } }),
  forgetPlayer: (id: string) => request<RoomView>("DELETE", `room/players/${id}`),
  pass: () => request<Pass>("POST", "room/pass"),
  arrive: (pass: string) => request<RoomView>("POST", "room/arrive", { body: { pass } }),
  knock: (player: string | null) => request<RoomView>("PUT", "room/knock", { body: { player } }),
  challenge: (body: NewChallenge) => request<RoomView>("POST", "challenges", { body }),
  acceptChallenge: (id: string) => request<Seated>("POST", `challenges/${id}/accept`),
  endChallenge: (id: string) => request<RoomView>("DELETE", `challenges/${id}`),
  answerKnocks: (body: Admission) => request<RoomView>("POST", "room/knocks", { body }),
  changePlayer: (id: string, body: PlayerChange) => request<RoomView>("PATCH", `players/${id}`, { body }),
  erasePlayer: (id: string) => request<RoomView>("DELETE", `players/${id}`),
};
