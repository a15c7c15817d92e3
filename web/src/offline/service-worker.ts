// Keeps one version of the app, whole, and serves it with no network. build-offline.mjs fills in the constants.

import { unpacked } from "../api/worker/unpack";

/** It changes with any file. */
declare const VERSION: string;
/** Each file's name and its hash, as `integrity` spells it. */
declare const FILES: Record<string, string>;
/** index.html lies in here, because some hosts add to a page, and then no hash would fit. */
declare const PAGE: string;

// TypeScript cannot have the types of a service worker and of a window in one project.
interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Event {
  request: Request;
  respondWith(response: Response | Promise<Response>): void;
}
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

/** Other apps, and other copies of this one, may share the host. */
const FAMILY = `touchmove ${registration.scope} `;
const CACHE = FAMILY + VERSION;

/** If one file is missing or is not the right one, nothing is kept, and the version before stays. */
async function install(): Promise<void> {
  const requests = Object.entries(FILES).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  for (const packed of requests.filter(({ url }) => url.endsWith(".xz"))) {
    await cache.put(packed.url, unpacked(await kept(packed)));
  }
}

/** A newer version may be filling its cache just now, and then clears up itself. */
async function activate(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const isAlone = !registration.installing && !registration.waiting;
  if (isAlone) await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await clients.claim();
}

async function kept(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => (event as Lasting).waitUntil(install()));
addEventListener("activate", (event) => (event as Lasting).waitUntil(activate()));
// A new version waits until every tab is closed, or until the first screen says that now is a good moment.
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event as Fetching;
  const [address = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(registration.scope)) return;
  const name = address.slice(registration.scope.length);
  if (name === "" || name === "index.html") {
    (event as Fetching).respondWith(new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else if (Object.hasOwn(FILES, name)) {
    (event as Fetching).respondWith(kept(request));
  }
});
