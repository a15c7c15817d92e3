// The worker that holds the store and answers the page.

import start, { Storage, Touchmove, type Watching } from "browser:bindings";
import puzzles from "browser:puzzles";
import wasm from "browser:wasm";
import { fetchBytes, fetchFile } from "./files";
import type { Notice, Order, Orders } from "./messages";
import { searchers } from "./searchers";
import { unpacked } from "./unpack";
import { loadWeights } from "./weights";

let storage: Storage;
let app: Touchmove | undefined;
const watched = new Map<number, Promise<Watching>>();

const tell = (notice: Notice) => postMessage(notice);
const bytesOf = async (content: Blob | string) => new Uint8Array(await new Blob([content]).arrayBuffer());

function opened(): Touchmove {
  if (!app) throw new Error("the store is not open");
  return app;
}

// The application calls these by their names.
Object.assign(globalThis, { fetchPuzzles: () => fetchBytes(puzzles), loadWeights });

const orders: Orders = {
  async open(directory) {
    const module = await WebAssembly.compileStreaming(unpacked(await fetchFile(wasm)));
    await start({ module_or_path: module });
    storage = directory === null ? Storage.in_memory() : await Storage.open(directory);
    app = await Touchmove.open(storage, searchers(module));
  },
  async answer(method, address, token, content) {
    const answer = await opened().answer(method, address, token, await bytesOf(content));
    const { status, kind, disposition, body } = answer;
    answer.free();
    return { status, kind, disposition, body };
  },
  async watch(line, address, greeting) {
    const watching = opened().watch(address, greeting, (json) => tell({ is: "view", line, json }));
    watched.set(line, watching);
    await watching;
  },
  async unwatch(line) {
    const watching = watched.get(line);
    watched.delete(line);
    (await watching)?.stop();
  },
  backup: async () => storage.backup(),
  prepareRestore: async (file) => storage.prepare_restore(await bytesOf(file)),
  async finishRestore() {
    await app?.close();
    app = undefined;
    storage.finish_restore();
  },
};

export async function obey({ id, name, values }: Order): Promise<void> {
  try {
    tell({ is: "done", id, value: await Reflect.apply(orders[name], orders, values) });
  } catch (fault) {
    tell(fault instanceof WebAssembly.RuntimeError ? { is: "crashed" } : { is: "failed", id, fault: String(fault) });
  }
}
