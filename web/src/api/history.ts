import type { View } from "./types";

/** Asks for views with only their last moves in `history`: the rest is most of a view, and the page has it already. */
export const RECENT = { history: "recent" };

/** A view with all of its history, if `known` has the moves that it lacks. */
export function withHistory(view: View, known: View | null): View | null {
  const lacking = view.moves.length - view.history.length;
  if (lacking === 0) return view;
  if (known?.id !== view.id || view.moves.slice(0, lacking).some((move, ply) => move !== known.moves[ply])) return null;
  return { ...view, history: [...known.history.slice(0, lacking), ...view.history] };
}
