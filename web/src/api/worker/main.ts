// The script of both kinds of worker. The first message tells which this one is.

import start, { bench, install_weights, search } from "browser:bindings";
import { obey } from "./application";
import type { Notice, Order, SearchOrder } from "./messages";
import { loadWeights } from "./weights";

let started: Promise<unknown> | undefined;

async function runSearch({ module, name, json, weights }: SearchOrder): Promise<string | null> {
  started ??= start({ module_or_path: module });
  await started;
  if (weights) install_weights(...weights);
  return name === "bench" ? loadWeights().then(bench) : (search(name, json) ?? null);
}

addEventListener("message", async ({ data }: MessageEvent<Order | SearchOrder>) => {
  if ("module" in data) postMessage(await runSearch(data).catch(() => null));
  else obey(data);
});

// After a panic nothing in the WebAssembly's memory can be trusted.
for (const trouble of ["error", "unhandledrejection"]) {
  addEventListener(trouble, () => postMessage({ is: "crashed" } satisfies Notice));
}
