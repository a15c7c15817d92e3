// The crate in browser/, as build-offline.mjs provides it.

declare module "browser:wasm" {
  const address: string;
  export default address;
}

declare module "browser:puzzles" {
  const address: string;
  export default address;
}

declare module "browser:evaluation" {
  const address: string;
  export default address;
}

declare module "browser:people" {
  const address: string;
  export default address;
}

// Only that build bundles this package, so the rest can be checked without it.
declare module "xz-decompress" {
  export class XzReadableStream extends ReadableStream<Uint8Array> {
    constructor(packed: ReadableStream<Uint8Array>);
  }
}

declare module "browser:bindings" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function search(name: string, json: string): string | undefined;
  export function install_weights(evaluation: Uint8Array, people: Uint8Array): void;
  export function bench(): string;

  export class Storage {
    static open(directory: string): Promise<Storage>;
    static in_memory(): Storage;
    backup(): Uint8Array<ArrayBuffer>;
    prepare_restore(bytes: Uint8Array): void;
    finish_restore(): void;
  }

  export interface Watching {
    stop(): void;
  }

  export class Touchmove {
    static open(storage: Storage, searchers: object): Promise<Touchmove>;
    answer(
      method: string,
      address: string,
      token: string | undefined,
      body: Uint8Array,
    ): Promise<{ status: number; kind?: string; disposition?: string; body: Uint8Array<ArrayBuffer>; free(): void }>;
    watch(address: string, greeting: string | undefined, show: (json?: string) => void): Promise<Watching>;
    close(): Promise<void>;
  }
}
