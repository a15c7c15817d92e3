import type { ClockRequest, NewGame, Options, Side } from "../api/types";
import { t } from "../base/words";
import { opposite } from "../board/squares";

function timeTerms(clock: ClockRequest, mine: Side, player: string): string[] {
  const minutes = (side: Side) => Math.round((clock[`${side}_seconds`] ?? clock.seconds) / 6) / 10;
  const yours = minutes(mine);
  const theirs = minutes(opposite(mine));
  return [
    yours === theirs ? t("terms-time", { minutes: yours }) : t("terms-time-uneven", { yours, theirs, player }),
    clock.increment ? t("terms-increment", { seconds: clock.increment }) : "",
    clock.delay ? t("terms-delay", { seconds: clock.delay }) : "",
  ];
}

interface Viewpoint {
  /** The reader's side, or the side that stands for them until the lot is drawn. */
  mine: Side;
  byLot: boolean;
  opponent: string;
}

/** What a player agrees to by sitting down at this game, in short sentences. */
export function terms(game: NewGame, { mine, byLot, opponent: player }: Viewpoint, options: Options | null): string {
  const { clock, odds, rules, fen } = game;
  const ruleSet = rules === "fide" ? null : options?.rule_sets.find((option) => option.rules === rules);
  return [
    byLot ? t("terms-by-lot") : t("terms-side", { side: mine }),
    ...(clock ? timeTerms(clock, mine, player) : [t("terms-no-clock")]),
    odds &&
      (odds.by === mine
        ? t("terms-odds-yours", { role: odds.piece })
        : t("terms-odds-theirs", { role: odds.piece, player })),
    ruleSet && t("terms-rules", { rules: ruleSet.label }),
    (game.chess960 || typeof game.start_number === "number") && t("terms-chess960"),
    fen && !odds && t("terms-position"),
    game.rated && t("terms-rated"),
  ]
    .filter(Boolean)
    .join(" ");
}
