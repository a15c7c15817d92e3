// Whether the app's files and its data will stay on this device, and new versions.

import { condition } from "../api/transport/application";
import { hasCreated } from "../api/transport/worker";
import { store } from "../base/store";

/** "no" where the browser keeps no files, or could not get them all. */
export const worksOffline = store<"soon" | "yes" | "no">("soon");
/** False while the browser may clear the data to make room. */
export const isPersistent = store(true);
/** A new version that has arrived whole. */
export const update = store<ServiceWorker | null>(null);

function follow(registration: ServiceWorkerRegistration): void {
  const look = () => {
    const { installing, waiting, active } = registration;
    installing?.addEventListener("statechange", look);
    waiting?.addEventListener("statechange", look);
    worksOffline.set(active ? "yes" : installing || waiting ? "soon" : "no");
    update.set(active && waiting);
  };
  registration.addEventListener("updatefound", look);
  // An app on a home screen may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  look();
}

async function keepFiles(): Promise<void> {
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  // A tab must not go on with the script of a version whose other files are gone.
  workers.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = workers.controller;
  });
  follow(await workers.register("service-worker.js"));
}

export function applyUpdate(): void {
  update.get()?.postMessage("now");
}

export function install(): void {
  // Only once the worker has its file, so that a slow line does not carry that twice.
  const stopWaiting = condition.subscribe(() => {
    if (condition.get() === "starting") return;
    stopWaiting();
    keepFiles().catch(() => worksOffline.set("no"));
  });
  const note = (answer?: Promise<boolean>) =>
    (answer ?? Promise.resolve(false)).catch(() => false).then(isPersistent.set);
  note(navigator.storage?.persisted?.());
  // Firefox asks the player, who should know by then what it is about.
  const stopAsking = hasCreated.subscribe(() => {
    stopAsking();
    note(navigator.storage?.persist?.());
  });
}
