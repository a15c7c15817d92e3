// How the page reaches the application. Nothing outside this folder knows that a network lies between them.

import type { Endpoint } from "../../base/routes";

export type Query = Record<string, string>;

export interface Target {
  endpoint: Endpoint;
  query: Query;
}

export interface Call extends Target {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Goes as JSON. */
  body?: object;
  /** In place of `body`: a file as it is. */
  bytes?: Blob;
  /** Hears how many of the `bytes` have gone. */
  onSent?(bytes: number): void;
  /** Of a seat. */
  token?: string;
  signal?: AbortSignal;
}

export interface Answer {
  status: number;
  /** Parsed JSON, a text, or null. For a failure it is always JSON. */
  content: unknown;
}

export interface Subscription extends Target {
  /** The first message on each connection. */
  greeting?: string;
  /** Gets parsed JSON. */
  onMessage(value: unknown): void;
  onLost(): void;
}

export interface Line {
  /** Reports the connection as lost, and makes a new one. */
  giveUp(): void;
  close(): void;
}

export interface Transport {
  /** Rejects if the application does not answer. */
  send(call: Call): Promise<Answer>;
  /** Hands over each message of a live view, and connects again for as long as it takes. */
  listen(subscription: Subscription): Line;
  /** What a link needs to save an answer as a file. `onClick` is for a transport that has to make the file first. */
  download(target: Target): { href: string; onClick?(event: MouseEvent): void };
  /** Makes an image show an answer, at once or later. What it returns is called when the image no longer needs it. */
  show(target: Target, image: HTMLImageElement): (() => void) | undefined;
}
