// The animal across the table: its face, what it says, and what comes of beating it.

import type { Portrait } from "../animals/Animal";
import { MATCHER, speciesOf } from "../animals/cast";
import type { Mood } from "../animals/Face";
import type { Options, Side, View } from "../api/types";
import { useReply } from "../api/useReply";
import { t } from "../base/words";
import { opposite, SIDES } from "../board/squares";
import { playLabel, sitDownWith } from "../new-game/animalGame";
import { peopleCalls } from "../people/calls";
import type { Sentence } from "../stage/Desk";
import type { Action } from "../ui/Button";
import type { Game } from "./useGame";

/** It tells only of what the player has just done, and never judges a move, so all that it says is true. */
function remark({ verdict, history, moves }: View, player: Side): [Mood, string] | null {
  if (verdict) return ["happy", verdict.winner === player ? t("says-beaten") : t("says-thanks")];
  const at = history.at(-1)?.side === player ? history.length - 1 : history.length - 2;
  const ply = history[at];
  if (!ply) return ["happy", t("says-hello")];
  const isPromotion = moves[at]?.length === "e7e8q".length;
  if (isPromotion) return ["surprised", t("says-promoted")];
  if (ply.captured && ply.captured !== "pawn") return ["surprised", t("says-taken", { role: ply.captured })];
  if (ply.checked) return ["surprised", t("says-checked")];
  return /^[O0]-/.test(ply.san) ? ["happy", t("says-castled")] : null;
}

/** Null unless an animal plays this side. It says nothing to a watcher. */
export function animalAt({ view, sides }: Game, side: Side): { portrait: Portrait; says?: string } | null {
  const { level, matched } = view.players[side];
  if (!level && !matched) return null;
  const usual = view.turn === side && !view.verdict ? "thinking" : "calm";
  const [mood, says] = (sides.length > 0 && remark(view, opposite(side))) || [usual];
  return { portrait: { species: level ? speciesOf(level) : MATCHER, mood }, says };
}

export interface Prize {
  /** It takes the place of the ending's reason, which "Why?" still gives. */
  said: Pick<Sentence, "icon" | "text">;
  /** Starts a game against the next animal, if there is one. */
  next: Action | null;
}

/** For a player who has won against an animal that is on their shelf. */
export function usePrize({ view, sides, setSetback }: Game): Prize | null {
  const loser = SIDES.find((side) => view.verdict?.winner === opposite(side) && sides.includes(opposite(side)));
  const level = loser && view.players[loser].level;
  const reply = useReply<Options | null>(
    async () => (level ? peopleCalls.options() : { ok: true, value: null }),
    [level],
  );
  const options = reply?.ok ? reply.value : null;
  if (!level || !options?.beaten.includes(level)) return null;

  const playNext = async () => {
    const failure = await sitDownWith(level + 1, options);
    if (failure) setSetback({ text: failure.error });
  };

  const next: Action = {
    icon: { species: speciesOf(level + 1) },
    label: playLabel(level + 1, options),
    look: "primary",
    onClick: playNext,
  };
  const said: Prize["said"] = { icon: { species: speciesOf(level), mood: "happy" }, text: t("shelf-has", { level }) };
  return { said, next: level < options.levels.length ? next : null };
}
