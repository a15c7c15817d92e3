// The life of the offline app's worker: only one tab has it, and it is started again if it crashes.

import { store } from "../../base/store";
import type { Notice, Order, Orders, StoreFault } from "../worker/messages";

export type Condition = "starting" | "open" | "elsewhere" | "unsupported" | StoreFault;

/** A tab that is being reloaded, or a worker that was just ended, takes a moment to let go. */
const LOCK_PATIENCE_MS = 1000;
const BUSY_TRIES = 20;
const BUSY_PAUSE_MS = 250;
/** More crashes than this within a minute will not pass by themselves. */
const MOST_CRASHES = 3;
const MINUTE_MS = 60_000;
const FAULTS: string[] = ["busy", "refused", "full", "newer", "damaged"] satisfies StoreFault[];

export const condition = store<Condition>("starting");
/** True where the browser refuses storage and the player goes on without. */
export const isInMemory = store(false);
/** By the number of their line. Each hears nothing once the view, or the worker, has ended. */
export const watchers = new Map<number, (json?: string) => void>();

const pending = new Map<number, { resolve(value: unknown): void; reject(fault: unknown): void }>();
let worker: Worker | undefined;
let opening: Promise<unknown> = Promise.resolve();
let hasLock = false;
let waiting: AbortController | undefined;
let lastId = 0;
let crashes: number[] = [];

/** Two copies of the app in two folders of one host may be of different versions, so each has its own store. */
const storeName = () => `touchmove-${encodeURIComponent(new URL(".", location.href).pathname)}`;

export const faultOf = (thrown: unknown) => (FAULTS.includes(String(thrown)) ? thrown : "failed") as StoreFault;

function send<Name extends keyof Orders>(name: Name, values: Parameters<Orders[Name]>) {
  return new Promise((resolve, reject) => {
    if (!worker) throw new Error("the worker does not run");
    lastId += 1;
    pending.set(lastId, { resolve, reject });
    worker.postMessage({ id: lastId, name, values } satisfies Order);
  }) as ReturnType<Orders[Name]>;
}

/** Waits while the worker is starting. */
export async function ask<Name extends keyof Orders>(
  name: Name,
  ...values: Parameters<Orders[Name]>
): Promise<Awaited<ReturnType<Orders[Name]>>> {
  await opening;
  return await send(name, values);
}

function hear(notice: Notice): void {
  if (notice.is === "crashed") {
    recover();
  } else if (notice.is === "view") {
    watchers.get(notice.line)?.(notice.json);
  } else {
    if (notice.is === "done") pending.get(notice.id)?.resolve(notice.value);
    else pending.get(notice.id)?.reject(notice.fault);
    pending.delete(notice.id);
  }
}

/** That is safe at any moment: a commit that is cut short is rolled back. */
function endWorker(): void {
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = undefined;
  for (const { reject } of pending.values()) reject(new Error("the worker has ended"));
  pending.clear();
  for (const watcher of [...watchers.values()]) watcher();
}

async function open(tries: number): Promise<void> {
  endWorker();
  const own = new Worker(WORKER_SCRIPT);
  worker = own;
  own.onmessage = ({ data }) => hear(data);
  own.onerror = () => worker === own && recover();
  const outcome = await send("open", [isInMemory.get() ? null : storeName()]).then(() => "open" as const, faultOf);
  const isPassing = outcome === "busy" && tries > 1;
  if (isPassing) await new Promise((resolve) => setTimeout(resolve, BUSY_PAUSE_MS));
  if (worker !== own) return;
  if (isPassing) return open(tries - 1);
  condition.set(outcome);
}

/** A browser may take its files from a worker, as Safari does while an app is in the background. */
export function reopen(): void {
  if (condition.get() === "open") opening = open(BUSY_TRIES);
}

function recover(): void {
  const now = performance.now();
  crashes = [...crashes.filter((at) => now - at < MINUTE_MS), now];
  if (crashes.length <= MOST_CRASHES) {
    opening = open(BUSY_TRIES);
  } else {
    endWorker();
    condition.set("failed");
  }
}

/** Opens the store anew, and draws every screen from it. */
export function restart(): void {
  condition.set("starting");
  opening = open(BUSY_TRIES);
}

/** Holds the lock until this tab closes or another takes it. */
function hold(options: LockOptions): void {
  const keep = () => {
    hasLock = true;
    restart();
    return new Promise(() => {});
  };
  navigator.locks.request(storeName(), options, keep).catch((error) => {
    if (options.signal?.aborted) return;
    if (error.name === "SecurityError") return condition.set("refused");
    hasLock = false;
    endWorker();
    condition.set("elsewhere");
    queue();
  });
}

function queue(): void {
  waiting = new AbortController();
  hold({ signal: waiting.signal });
}

export function takeOver(): void {
  condition.set("starting");
  waiting?.abort();
  hold({ steal: true });
}

export function goOnInMemory(): void {
  isInMemory.set(true);
  restart();
}

/** With `mayTakeOver`, a tab that has the store loses it without a question. */
export function startApplication(mayTakeOver: boolean): void {
  if (!navigator.locks || typeof WebAssembly === "undefined") {
    condition.set("unsupported");
    return;
  }
  queue();
  setTimeout(async () => {
    const { held = [] } = await navigator.locks.query().catch((): LockManagerSnapshot => ({}));
    const isTaken = held.some(({ name }) => name === storeName());
    if (!isTaken || hasLock || condition.get() !== "starting") return;
    if (mayTakeOver) takeOver();
    else condition.set("elsewhere");
  }, LOCK_PATIENCE_MS);
}
