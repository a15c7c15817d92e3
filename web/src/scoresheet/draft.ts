// The sheet that is being entered. Each player's stays on this device until it is a game of the library.

import type { Side, WrittenSheet } from "../api/types";
import { remembered, store, useStore } from "../base/store";
import type { Tags } from "../library/TagFields";
import { room } from "../people/room";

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

/** By player. A visitor without a name has the empty key. */
const drafts = remembered<Record<string, Draft>>("scoresheets", {});
const writer = store<string | null>(null);
export const draft = store(EMPTY);
/** The versions that "Undo" brings back, each with the cell that was changed in it. */
export const earlier = store<{ draft: Draft; at: number }[]>([]);

/** Shows the sheet of whoever has the device, and forgets those of players whom it no longer knows. */
function followPlayer(): void {
  const view = room.get();
  if (!view) return;
  const id = view.me?.id ?? "";
  const { "": nameless, ...named } = drafts.get();
  const kept = Object.entries(named).filter(([player]) => view.on_device.some((known) => known.id === player));
  // Whoever gives a name keeps what they have begun.
  drafts.set({ ...(nameless && { [id]: nameless }), ...Object.fromEntries(kept) });
  if (id === writer.get()) return;
  writer.set(id);
  earlier.set([]);
  draft.set({ ...EMPTY, ...drafts.get()[id] });
}

room.subscribe(followPlayer);
followPlayer();
draft.subscribe(() => drafts.set({ ...drafts.get(), [writer.get() ?? ""]: draft.get() }));

/** Whose sheet `draft` is, once that is known. */
export const useWriter = () => useStore(writer);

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

/** `00` and `000` are castling. */
const NO_MOVE = /^(|[1-9]\d*|e\.?p\.?)$/i;
const RESULTS = new Map([
  ["1-0", "1-0"],
  ["0-1", "0-1"],
  ["½-½", "1/2-1/2"],
  ["1/2-1/2", "1/2-1/2"],
]);
const resultOf = (word: string) => RESULTS.get(word.replace(/[:–]/, "-"));

/** The moves in what was typed or pasted into a cell, without their numbers, and the result if it follows them. */
export function readTyped(typed: string): { moves: string[]; result?: string } {
  const words = typed.split(/[\s,;]+/).map((word) => word.replace(/^\d+[.…]+/, ""));
  const moves = words.filter((word) => !NO_MOVE.test(word) && !resultOf(word));
  return { moves, result: words.map(resultOf).findLast(Boolean) };
}
