import type { Endpoint } from "../base/routes";
import { store } from "../base/store";
import { language, t } from "../base/words";
import { http } from "./transport/http";
import type { Call, Query, Target, Transport } from "./transport/transport";
import { worker } from "./transport/worker";
import type { Failure } from "./types";

/** The one place that chooses how the application is reached. */
export const transport: Transport = IS_OFFLINE_APP ? worker : http;

export const OK = 200;
/** The status of a request that got no answer. */
export const UNREACHABLE = 0;
export const FORBIDDEN = 403;
export const NOT_FOUND = 404;
/** A step that came too late, or a name that is taken. */
export const CONFLICT = 409;

/** Failures that pass by themselves: no answer, too many requests, too busy. */
export const PASSING = [UNREACHABLE, 429, 503];

/** False from a request that got no answer until Touchmove is heard from again. */
export const isAnswering = store(true);

const FIRST_FAILURE = 300;
const TIMEOUT_MS = 20_000;

export type Reply<T> = { ok: true; value: T } | { ok: false; status: number; failure: Failure };

/** Asks for the answer in the reader's language. */
export function targetOf(endpoint: Endpoint, query: Query = {}): Target {
  return { endpoint, query: { ...query, lang: language.get() } };
}

interface Extras extends Partial<Omit<Call, "method" | "endpoint">> {
  /** With a `signal` there is no limit. */
  timeoutMs?: number;
}

export async function request<T>(method: Call["method"], endpoint: Endpoint, extras: Extras = {}): Promise<Reply<T>> {
  const { query, timeoutMs = TIMEOUT_MS, signal = AbortSignal.timeout(timeoutMs), ...content } = extras;
  try {
    const answer = await transport.send({ ...content, ...targetOf(endpoint, query), method, signal });
    isAnswering.set(true);
    if (answer.status < FIRST_FAILURE) return { ok: true, value: answer.content as T };
    return { ok: false, status: answer.status, failure: answer.content as Failure };
  } catch {
    isAnswering.set(false);
    const error = IS_OFFLINE_APP ? t("app-unreachable") : t("unreachable");
    return { ok: false, status: UNREACHABLE, failure: { error } };
  }
}
