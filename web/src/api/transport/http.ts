// The transport to a server: HTTP, and a WebSocket for each live view.

import { hosted, pages } from "../../base/routes";
import type { Answer, Call, Line, Subscription, Target, Transport } from "./transport";

const NO_CONTENT = 204;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
/** After this much silence the server is asked whether it is still there. */
const PING_AFTER_MS = 4000;
/** A line that has not answered by then is dead, whatever the browser thinks. */
const ANSWER_WITHIN_MS = 5000;

const addressOf = ({ endpoint, query }: Target) => `${hosted(endpoint)}?${new URLSearchParams(query)}`;

function contentOf(response: Response) {
  if (response.status === NO_CONTENT) return null;
  // A failure that is not JSON comes from a proxy, and counts as no answer.
  const isJson = !response.ok || response.headers.get("Content-Type")?.includes("json");
  return isJson ? response.json() : response.text();
}

function headersOf({ body, token }: Call): Headers {
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  return headers;
}

async function fetchAnswer(call: Call): Promise<Answer> {
  const response = await fetch(addressOf(call), {
    method: call.method,
    headers: headersOf(call),
    body: call.bytes ?? JSON.stringify(call.body),
    signal: call.signal,
    cache: "no-store",
  });
  return { status: response.status, content: await contentOf(response) };
}

/** `fetch` cannot tell how much of a body it has sent. */
function upload(call: Call): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const abort = () => request.abort();
    request.open(call.method, addressOf(call));
    for (const [name, value] of headersOf(call)) request.setRequestHeader(name, value);
    request.responseType = "json";
    request.upload.onprogress = (event) => call.onSent?.(event.loaded);
    request.onloadend = () => {
      call.signal?.removeEventListener("abort", abort);
      if (request.response) resolve({ status: request.status, content: request.response });
      else reject(new Error("the upload got no answer"));
    };
    call.signal?.addEventListener("abort", abort);
    request.send(call.bytes);
  });
}

function listen(subscription: Subscription): Line {
  const { greeting, onMessage, onLost } = subscription;
  let socket: WebSocket | undefined;
  let probe: AbortController | undefined;
  let timer: number | undefined;
  let wait = FIRST_RETRY_MS;

  function next(step: () => void, ms: number) {
    clearTimeout(timer);
    timer = setTimeout(step, ms);
  }

  function hangUp() {
    clearTimeout(timer);
    probe?.abort();
    if (!socket) return;
    socket.onopen = null;
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
  }

  function giveUp() {
    hangUp();
    onLost();
    // Spread out, so that a whole class does not knock at the same instant.
    next(reconnect, wait * (1 - Math.random() / 2));
    wait = Math.min(2 * wait, LONGEST_RETRY_MS);
  }

  function ping() {
    socket?.send("ping");
    next(giveUp, ANSWER_WITHIN_MS);
  }

  function connect() {
    hangUp();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + addressOf(subscription));
    socket.onopen = () => greeting && socket?.send(greeting);
    socket.onclose = giveUp;
    socket.onmessage = ({ data }) => {
      wait = FIRST_RETRY_MS;
      next(ping, PING_AFTER_MS);
      if (data !== "pong") onMessage(JSON.parse(data));
    };
    next(giveUp, 2 * ANSWER_WITHIN_MS);
  }

  /** Each failed WebSocket makes Firefox hold back the next, for up to a minute. A failed request costs nothing. */
  async function reconnect() {
    hangUp();
    probe = new AbortController();
    const { signal } = probe;
    next(giveUp, ANSWER_WITHIN_MS);
    const answer = await fetch(pages.home(), { method: "HEAD", cache: "no-store", signal }).catch(() => null);
    if (signal.aborted) return;
    if (answer?.ok) connect();
    else giveUp();
  }

  // A phone that slept has missed moves, and its idea of the clocks is stale.
  function wake() {
    if (!document.hidden) reconnect();
  }

  function close() {
    document.removeEventListener("visibilitychange", wake);
    removeEventListener("online", wake);
    hangUp();
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  connect();
  return { giveUp, close };
}

export const http: Transport = {
  send: (call) => (call.onSent ? upload(call) : fetchAnswer(call)),
  listen,
  download: (target) => ({ href: addressOf(target) }),
  show(target, image) {
    image.src = addressOf(target);
  },
};
