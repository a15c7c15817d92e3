import { useEffect, useRef } from "preact/hooks";
import type { Side } from "../api/types";
import { currentAddress } from "../base/router";
import type { Place } from "./useWalk";

/** Safari allows only so many changes of the history a minute. */
const REST_MS = 400;

/** How the analysis board was left. */
export interface Bookmark {
  place: Place;
  near: Side;
  listsMoves: boolean;
}

export const bookmarked = (): Partial<Bookmark> => history.state?.bookmark ?? {};

/** Keeps it with the history's entry, for a reload and for the way back from a game or a lesson. */
export function useBookmark(bookmark: Bookmark): void {
  const writtenAt = useRef(-REST_MS);
  const here = currentAddress();
  useEffect(() => {
    function write() {
      writtenAt.current = performance.now();
      if (currentAddress() === here) history.replaceState({ ...history.state, bookmark }, "");
    }
    const timer = setTimeout(write, writtenAt.current + REST_MS - performance.now());
    return () => clearTimeout(timer);
  }, [here, JSON.stringify(bookmark)]);
}
