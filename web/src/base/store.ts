import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside any one component. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function store<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Whether `value` has the same types in the same places as `model`. */
function isShapedLike(value: unknown, model: unknown): boolean {
  if (typeof model !== "object" || model === null) return typeof value === typeof model;
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(model).every(([key, part]) => isShapedLike(Reflect.get(value, key), part));
}

/** A store that survives a reload. Where the browser forbids storage, or holds rubbish, it starts afresh. */
export function remembered<T>(name: string, initial: T): Store<T> {
  const key = `touchmove.${name}`;
  const result = store(initial);
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? "null");
    if (isShapedLike(saved, initial)) result.set(saved);
  } catch {}
  result.subscribe(() => {
    try {
      localStorage.setItem(key, JSON.stringify(result.get()));
    } catch {}
  });
  return result;
}

export function useStore<T>(source: Store<T>): T {
  const [, redraw] = useState({});
  useLayoutEffect(() => source.subscribe(() => redraw({})), [source]);
  return source.get();
}
