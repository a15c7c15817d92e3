import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import { announce } from "../base/announcer";

interface Search<T> {
  /** How many games are left. */
  unsearched(value: T): number;
  /** Looks through one of them. */
  next(): Promise<Reply<T>>;
  /** What a screen reader is told at the end. */
  outcome(value: T): string;
}

/** Has the finished games looked through, one after the other. Gives the latest value, and what has stopped it. */
export function useSearch<T>(first: Reply<T> | null, search: Search<T>): { value?: T; fault: string | null } {
  const [later, setLater] = useState<{ first: unknown; value: T; fault: string | null } | null>(null);
  const initial = {
    value: first?.ok ? first.value : undefined,
    fault: first?.ok === false ? first.failure.error : null,
  };
  const { value, fault } = later?.first === first ? later : initial;
  useEffect(() => {
    if (value === undefined || search.unsearched(value) === 0) return;
    let wanted = true;
    search.next().then((reply) => {
      if (!wanted) return;
      setLater(reply.ok ? { first, value: reply.value, fault: null } : { first, value, fault: reply.failure.error });
      if (reply.ok && search.unsearched(reply.value) === 0) announce(search.outcome(reply.value));
    });
    return () => {
      wanted = false;
    };
  }, [value]);
  return { value, fault };
}
