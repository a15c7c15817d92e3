// The crate in browser/, as build-offline.mjs provides it.

declare module "browser:wasm" {
  const address: string;
  export default address;
}

declare module "browser:puzzles" {
  const address: string;
  export default address;
}

declare module "browser:bindings" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function search(name: string, json: string): string | undefined;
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
