// What the offline app's page and its workers say to each other.

/** Why the store cannot be opened, or a backup not be restored. */
export type StoreFault = "busy" | "refused" | "full" | "newer" | "damaged" | "failed";

export interface RawAnswer {
  status: number;
  kind?: string;
  disposition?: string;
  body: Uint8Array<ArrayBuffer>;
}

/** What the page can ask of the application's worker. One that fails throws a `StoreFault`, or any other text. */
export interface Orders {
  /** Without a directory all is kept in memory. */
  open(directory: string | null): Promise<void>;
  answer(method: string, address: string, token: string | undefined, body: Blob | string): Promise<RawAnswer>;
  /** Its views come as `Notice`s with this number. */
  watch(line: number, address: string, greeting: string | undefined): Promise<void>;
  unwatch(line: number): Promise<void>;
  backup(): Promise<Uint8Array<ArrayBuffer>>;
  prepareRestore(file: Blob): Promise<void>;
  /** After this the worker is of no more use. */
  finishRestore(): Promise<void>;
}

export interface Order {
  id: number;
  name: keyof Orders;
  values: unknown[];
}

export type Notice =
  | { is: "done"; id: number; value: unknown }
  | { is: "failed"; id: number; fault: string }
  /** Without `json` the view has ended. */
  | { is: "view"; line: number; json?: string }
  | { is: "crashed" };

export type Weights = [evaluation: Uint8Array, people: Uint8Array];

/** For a worker that searches. It answers with JSON, or with null if the search fails. */
export interface SearchOrder {
  module: WebAssembly.Module;
  name: string;
  json: string;
  /** Once for each worker, as soon as they are loaded. */
  weights?: Weights;
}
