// The transport of the offline app: messages to the application in its worker.

import { endpoints } from "../../base/routes";
import { store } from "../../base/store";
import { t } from "../../base/words";
import type { RawAnswer } from "../worker/messages";
import { ask, reopen, watchers } from "./application";
import { pngOf, saveFile } from "./files";
import type { Answer, Call, Line, Subscription, Target, Transport } from "./transport";

const OK = 200;
const CREATED = 201;
const TOO_LARGE = 413;
const BROKEN = 500;
const STORAGE_FULL = 507;
const RETRY_MS = 250;
/** A file is held in memory whole, more than once. */
const FILE_MEGABYTES = 100;

/** Why a file could not be made. */
export const downloadFault = store<string | null>(null);
/** Whether something was made that is worth keeping. */
export const hasCreated = store(false);

let lastLine = 0;

const addressOf = ({ endpoint, query }: Target) => `${endpoint}?${new URLSearchParams(query)}`;
const get = (target: Target) => ask("answer", "GET", addressOf(target), undefined, "");
const blobOf = ({ body, kind }: RawAnswer) => new Blob([body], { type: kind });

function contentOf({ status, kind, body }: RawAnswer): unknown {
  if (status === STORAGE_FULL) return { error: t("app-full-text") };
  const text = new TextDecoder().decode(body);
  if (kind?.includes("json")) return JSON.parse(text);
  return kind ? text : null;
}

async function answer(call: Call): Promise<Answer> {
  // The words come with the page, which needs them to say why the worker does not start.
  const words = Object.entries(PAGE_WORDS[call.query.lang ?? ""] ?? {});
  const source = words.find(([section]) => endpoints.words(section) === call.endpoint)?.[1];
  if (source) return { status: OK, content: source };
  if (call.bytes && call.bytes.size > FILE_MEGABYTES * 1e6) {
    return { status: TOO_LARGE, content: { error: t("app-file-too-large", { most: FILE_MEGABYTES }) } };
  }
  const raw = await ask(
    "answer",
    call.method,
    addressOf(call),
    call.token,
    call.bytes ?? JSON.stringify(call.body) ?? "",
  );
  if (raw.status === BROKEN && call.method !== "GET") reopen();
  if (call.bytes) call.onSent?.(call.bytes.size);
  if (raw.status === CREATED || (raw.status === OK && call.method !== "GET")) hasCreated.set(true);
  return { status: raw.status, content: contentOf(raw) };
}

function send(call: Call): Promise<Answer> {
  return new Promise((resolve, reject) => {
    call.signal?.throwIfAborted();
    call.signal?.addEventListener("abort", reject, { once: true });
    answer(call).then(resolve, reject);
  });
}

function listen(subscription: Subscription): Line {
  let line = 0;
  let timer: number | undefined;

  function close() {
    clearTimeout(timer);
    if (watchers.delete(line)) ask("unwatch", line).catch(() => {});
  }

  function giveUp() {
    close();
    subscription.onLost();
    timer = setTimeout(connect, RETRY_MS);
  }

  function connect() {
    lastLine += 1;
    const own = lastLine;
    line = own;
    watchers.set(own, (json) => (json ? subscription.onMessage(JSON.parse(json)) : giveUp()));
    ask("watch", own, addressOf(subscription), subscription.greeting).catch(() => watchers.get(own)?.());
  }

  connect();
  return { giveUp, close };
}

function nameIn(disposition = ""): string {
  const whole = /filename\*=UTF-8''(.+)/.exec(disposition)?.[1];
  return whole ? decodeURIComponent(whole) : (/filename="([^"]*)/.exec(disposition)?.[1] ?? "");
}

async function download(target: Target, name: string): Promise<void> {
  const isPng = target.endpoint === endpoints.diagram("png");
  const raw = await get(isPng ? { ...target, endpoint: endpoints.diagram("svg") } : target);
  if (raw.status !== OK) return downloadFault.set((contentOf(raw) as { error: string }).error);
  saveFile(isPng ? await pngOf(blobOf(raw)) : blobOf(raw), name || nameIn(raw.disposition));
}

function show(target: Target, image: HTMLImageElement): () => void {
  let isWanted = true;
  let address = "";
  const draw = (raw: RawAnswer) => {
    if (!isWanted) return;
    address = URL.createObjectURL(blobOf(raw));
    image.src = address;
  };
  get(target).then(draw, () => {});
  return () => {
    isWanted = false;
    URL.revokeObjectURL(address);
  };
}

export const worker: Transport = {
  send,
  listen,
  download: (target) => ({
    href: location.href,
    onClick(event) {
      event.preventDefault();
      const name = (event.currentTarget as HTMLAnchorElement).download;
      download(target, name).catch(() => downloadFault.set(t("app-unreachable")));
    },
  }),
  show,
};
