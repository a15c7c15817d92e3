// A worker for each search that runs. The application's scheduler decides how many those are.

import type { SearchOrder } from "./messages";
import { loadedWeights } from "./weights";

/** WebAssembly gives no memory back, and a ruling can take 150 MB. */
const IDLE_MS = 30_000;

export function searchers(module: WebAssembly.Module) {
  /** Each with the timer that ends it. */
  const idle = new Map<Worker, number>();
  const hasWeights = new WeakSet<Worker>();

  function take(): Worker {
    const [worker] = idle.keys();
    if (!worker) return new Worker(location.href);
    clearTimeout(idle.get(worker));
    idle.delete(worker);
    return worker;
  }

  function end(worker: Worker): void {
    clearTimeout(idle.get(worker));
    idle.delete(worker);
    worker.terminate();
  }

  function start(name: string, json: string) {
    const worker = take();
    const found = new Promise<string | null>((resolve) => {
      const finish = (answer: unknown) => {
        const isFound = typeof answer === "string";
        if (isFound) idle.set(worker, setTimeout(end, IDLE_MS, worker));
        else end(worker);
        resolve(isFound ? answer : null);
      };
      worker.onmessage = ({ data }) => finish(data);
      worker.onerror = (event) => {
        // Or it would count as a crash of the application's own worker.
        event.preventDefault();
        finish(null);
      };
    });
    const weights = hasWeights.has(worker) ? undefined : loadedWeights();
    if (weights) hasWeights.add(worker);
    worker.postMessage({ module, name, json, weights } satisfies SearchOrder);
    return { found, cancel: () => end(worker) };
  }

  return { start };
}
