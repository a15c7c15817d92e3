import { useRef, useState } from "preact/hooks";
import type { Reply } from "../api/client";

/** Runs one request at a time, so that a double tap counts once, and keeps the sentence of the last failure. */
export function useTask() {
  const [fault, setFault] = useState<string | null>(null);
  const busy = useRef(false);
  async function run<T>(task: () => Promise<Reply<T>>, then?: (value: T) => void): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    const reply = await task();
    busy.current = false;
    setFault(reply.ok ? null : reply.failure.error);
    if (reply.ok) then?.(reply.value);
  }
  return { fault, run };
}
