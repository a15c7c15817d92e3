import { useState } from "preact/hooks";
import type { SheetRepair } from "../api/types";
import { sheetCalls } from "./calls";
import { change, type Draft, draft, movesOf } from "./draft";

interface Search {
  /** What it is about. Any change to the sheet ends it. */
  cells: Draft["cells"];
  /** Missing while it goes on. */
  repairs?: SheetRepair[];
  failure?: string;
  chosen: number;
  /** The cell of the chosen repair that the board shows. */
  at: number;
}

export interface Repairs {
  search: Search | null;
  /** The one that is shown. Nothing of it is on the sheet before `take`. */
  repair?: SheetRepair;
  find(): void;
  choose(index: number): void;
  go(cell: number): void;
  take(): void;
  close(): void;
}

/** Shows a repair where it parts from the one that was shown before, or else at its first change. */
function showing(search: Search, chosen: number, before?: SheetRepair): Search {
  const repair = search.repairs?.[chosen];
  const parting = before && repair?.cells.findIndex((cell, index) => cell !== before.cells[index]);
  return { ...search, chosen, at: Math.max(0, parting ?? repair?.changes[0]?.at ?? 0) };
}

export function useRepairs({ cells }: Draft, onTaken: (cell: number) => void): Repairs {
  const [latest, setSearch] = useState<Search | null>(null);
  const search = latest?.cells === cells ? latest : null;
  const repair = search?.repairs?.[search.chosen];

  async function find() {
    const begun = { cells: draft.get().cells, chosen: 0, at: 0 };
    setSearch(begun);
    const reply = await sheetCalls.repairs(movesOf(draft.get()));
    const found = reply.ok
      ? showing({ ...begun, repairs: reply.value }, 0)
      : { ...begun, failure: reply.failure.error };
    setSearch((now) => (now === begun ? found : now));
  }
  function take() {
    if (!repair) return;
    change({ cells: repair.cells }, repair.changes[0]?.at ?? 0);
    setSearch(null);
    onTaken(repair.plies.length);
  }
  return {
    search,
    repair,
    find,
    take,
    choose: (index) => search && setSearch(showing(search, index, repair)),
    go: (cell) => search && setSearch({ ...search, at: Math.max(0, Math.min(cell, repair?.plies.length ?? 0)) }),
    close: () => setSearch(null),
  };
}
