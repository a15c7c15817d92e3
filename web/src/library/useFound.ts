import { useEffect, useRef, useState } from "preact/hooks";
import type { Query } from "../api/transport/transport";
import type { LibraryPage } from "../api/types";
import { useReply } from "../api/useReply";
import { useStore } from "../base/store";
import { useMyId } from "../people/room";
import { libraryCalls } from "./calls";
import { queryOf } from "./SearchForm";
import { browsing, changes } from "./state";

export const PAGE = 24;
const TYPING_MS = 200;
/** A date is a fault until its year is whole, and gets longer to become that. */
const TYPING_A_DATE_MS = 1500;

/** The page that the search finds, once the typing rests. Through a fault in the search the last one stays. */
export function useFound() {
  const { search, offset } = useStore(browsing);
  const [query, setQuery] = useState(() => queryOf(search));
  const typed = JSON.stringify(queryOf(search));
  useEffect(() => {
    if (typed === JSON.stringify(query)) return;
    const isHalfDate = [search.from, search.to].some((date) => /\d/.test(date) && !/\d{4}/.test(date));
    const timer = setTimeout(() => setQuery(queryOf(search)), isHalfDate ? TYPING_A_DATE_MS : TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed, query]);
  const reply = useReply(async () => {
    const asked = await libraryCalls.page({ ...query, offset: String(offset), limit: String(PAGE) });
    return asked.ok ? { ...asked, value: { ...asked.value, query, offset } } : asked;
  }, [query, offset, useStore(changes), useMyId()]);
  const found = useRef<LibraryPage & { query: Query; offset: number }>(undefined);
  if (reply?.ok) found.current = reply.value;
  return { found: found.current, failure: reply && !reply.ok ? reply.failure : null };
}
