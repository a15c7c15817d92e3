// What the dialog for a new game holds, and the request that it becomes.

import type { NewGame, Options, Person, Rules, Side } from "../api/types";
import { remembered } from "../base/store";
import { opposite } from "../board/squares";
import { clockRequest, NO_CLOCK } from "../clock/TimeChoice";
import { type AnimalChoice, againstAnimal, againstRating, nextLevel, startsWithCoach } from "./animalGame";
import type { Chess960Draft, OddsDraft } from "./choices";

/** A challenge to nobody is an open game. */
export type Opponent = { kind: "beside" | "computer" | "invited" } | { kind: "challenge"; to?: Person };

export const lastChoices = remembered("new-game", {
  white: "",
  black: "",
  name: "",
  guestEngine: false,
  time: NO_CLOCK,
});

/** The side, the rules, the position and the odds are for one game only, and are not remembered. */
export type Draft = ReturnType<typeof lastChoices.get> & {
  animal: AnimalChoice;
  /** In place of an animal. */
  rating: number | null;
  side: Side | "random";
  rules: Rules;
  fen: string;
  rated: boolean;
  odds: OddsDraft;
  chess960: Chess960Draft;
};

/** A position to play on from. */
export interface Origin {
  fen: string;
  chess960: boolean;
  turn: Side;
}

export function newDraft({ kind }: Opponent, options: Options, from?: Origin): Draft {
  const last = lastChoices.get();
  const side = kind === "computer" ? (from?.turn ?? "white") : "random";
  return {
    ...last,
    side,
    rules: "fide",
    // A custom time is kept for whoever asks for one again, but no clock is chosen unasked.
    time: { ...last.time, preset: "none" },
    animal: nextLevel(options),
    rating: null,
    fen: from?.fen ?? "",
    chess960: { on: from?.chess960 ?? false, number: "" },
    rated: false,
    odds: { piece: "none", by: "first" },
  };
}

export function remember({ white, black, name, guestEngine, time }: Draft): void {
  lastChoices.set({ white, black, name, guestEngine, time });
}

const optional = (text: string) => text.trim() || undefined;

/** The side of whoever fills in the form. A challenge's lot is drawn by the server; until then White stands for them. */
function ownSide({ side }: Draft, { kind }: Opponent): Side {
  if (kind === "beside") return "white";
  if (side !== "random") return side;
  return kind === "challenge" || Math.random() < 0.5 ? "white" : "black";
}

function players(draft: Draft, { kind }: Opponent, own: Side, options: Options): NewGame {
  if (kind === "beside") return { white: optional(draft.white), black: optional(draft.black) };
  if (kind === "challenge") return { seat: draft.side === "random" ? undefined : own, rated: draft.rated };
  if (kind === "invited") return { [own]: optional(draft.name), seat: own };
  const side = opposite(own);
  const guest = { computer: { side, guest_engine: true }, coach: startsWithCoach(null) };
  const builtIn = draft.rating
    ? againstRating(draft.rating, options, side)
    : againstAnimal(draft.animal, options, side);
  const computer = draft.guestEngine && options.guest_engine ? guest : builtIn;
  return { [own]: optional(draft.name), ...computer };
}

function start({ fen: typed, chess960, odds: { piece, by } }: Draft, own: Side): NewGame {
  const fen = optional(typed);
  if (chess960.on)
    return { chess960: true, fen, start_number: fen || !chess960.number ? undefined : Number(chess960.number) };
  return piece === "none" ? { fen } : { odds: { piece, by: by === "first" ? own : opposite(own) } };
}

export function newGame(draft: Draft, opponent: Opponent, options: Options): NewGame {
  const own = ownSide(draft, opponent);
  return {
    ...players(draft, opponent, own, options),
    ...start(draft, own),
    rules: draft.rules,
    clock: draft.time.preset === "none" ? undefined : clockRequest(draft.time, own),
  };
}
