// The sheet that is being entered. It stays on this device until it is a game of the library.

import type { Side, WrittenSheet } from "../api/types";
import { remembered, store } from "../base/store";
import type { Tags } from "../library/TagFields";

export interface Draft {
  cells: string[];
  /** Empty for the usual start. */
  fen: string;
  chess960: boolean;
  tags: Tags;
  side: Side | "";
}

/** For a move that cannot be read. */
export const BLANK = "?";
export const EMPTY: Draft = { cells: [], fen: "", chess960: false, tags: {}, side: "" };

export const draft = remembered("scoresheet", EMPTY);
/** The versions that "Undo" brings back, each with the cell that was changed in it. */
export const earlier = store<{ draft: Draft; at: number }[]>([]);

export function change(part: Partial<Draft>, at: number): void {
  const before = draft.get();
  const after = { ...before, ...part };
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  earlier.set([...earlier.get(), { draft: before, at }]);
  draft.set(after);
}

/** Puts `cells` in the place of `count` cells. All later ones stay. */
export const splice = (at: number, count: number, ...cells: string[]) =>
  change({ cells: draft.get().cells.toSpliced(at, count, ...cells) }, at);

/** Returns the cell to go to. */
export function undo(): number {
  const last = earlier.get().at(-1);
  earlier.set(earlier.get().slice(0, -1));
  if (last) draft.set(last.draft);
  return last?.at ?? 0;
}

export const movesOf = ({ cells, fen, chess960 }: Draft): WrittenSheet => ({ cells, fen: fen || undefined, chess960 });

export const draftOf = ({ cells, fen, chess960, tags }: WrittenSheet): Draft => ({
  ...EMPTY,
  cells,
  fen: fen ?? "",
  chess960: chess960 ?? false,
  tags: (tags ?? {}) as Tags,
});

/** The moves in what was typed or pasted into a cell, without their numbers. */
export const wordsOf = (typed: string) =>
  typed
    .split(/[\s,;]+/)
    .map((word) => word.replace(/^\d+[.…]+/, ""))
    .filter(Boolean);
