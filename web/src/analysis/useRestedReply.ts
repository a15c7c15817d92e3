import { useEffect, useRef, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import { language } from "../base/words";

/** So that holding a key down does not ask about every position on the way. */
const REST_MS = 150;

/** The reply for `key`, asked for once that has rested. One that was a success is not asked for again. */
export function useRestedReply<T>(key: string | false, ask: () => Promise<Reply<T>>): Reply<T> | null {
  const known = useRef(new Map<string | false, Reply<T>>()).current;
  const [, setArrivals] = useState(0);
  const wanted = key !== false && `${language.get()} ${key}`;
  useEffect(() => {
    if (!wanted || known.get(wanted)?.ok) return;
    known.delete(wanted);
    const timer = setTimeout(async () => {
      known.set(wanted, await ask());
      setArrivals((count) => count + 1);
    }, REST_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  return known.get(wanted) ?? null;
}
