// The engine's two networks. They are fetched when a job first needs them, so that no first screen waits for them.

import { install_weights } from "browser:bindings";
import evaluation from "browser:evaluation";
import people from "browser:people";
import { fetchBytes } from "./files";
import type { Weights } from "./messages";

let loading: Promise<void> | undefined;
let loaded: Weights | undefined;

async function load(): Promise<void> {
  const fetchWeights = async (address: string) => new Uint8Array(await fetchBytes(address));
  const weights = await Promise.all([fetchWeights(evaluation), fetchWeights(people)]);
  install_weights(...weights);
  loaded = weights;
}

/** Gives them to this worker's engine. After a failure, the next call tries again. */
export function loadWeights(): Promise<void> {
  loading ??= load().catch((fault) => {
    loading = undefined;
    throw fault;
  });
  return loading;
}

/** To hand on to the workers that search. */
export const loadedWeights = () => loaded;
