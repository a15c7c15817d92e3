import { useEffect, useState } from "preact/hooks";
import { language } from "../base/words";
import { PASSING, type Reply } from "./client";

const RETRY_MS = 2000;

/**
 * The latest reply to a request. It is made again when `inputs` or the language change, and for as long as the
 * server is away or busy. Until the new reply comes, the last one stays.
 */
export function useReply<T>(request: () => Promise<Reply<T>>, inputs: unknown[]): Reply<T> | null {
  const [reply, setReply] = useState<Reply<T> | null>(null);
  useEffect(() => {
    let wanted = true;
    const load = async () => {
      const answer = wanted && (await request());
      if (!answer || !wanted) return;
      setReply(answer);
      if (!answer.ok && PASSING.includes(answer.status)) setTimeout(load, RETRY_MS);
    };
    load();
    return () => {
      wanted = false;
    };
  }, [language.get(), ...inputs]);
  return reply;
}
