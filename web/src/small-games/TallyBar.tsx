import { Star } from "lucide";
import { Animal } from "../animals/Animal";
import { animalName, speciesOf } from "../animals/cast";
import type { Side, SmallComputer, SmallFrame, SmallGoal } from "../api/types";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import { Icon } from "../ui/Icon";

interface TallyBarProps {
  side: Side;
  frame: SmallFrame;
  goal: SmallGoal;
  computer: SmallComputer | null;
  toMove: boolean;
}

export function playerName(side: Side, computer: SmallComputer | null): string {
  if (!computer) return t("side", { side });
  return computer.side === side ? animalName(computer.level) : t("small-you");
}

/** A player, and a row of empty places that fills as they get closer to winning. */
export function TallyBar({ side, frame, goal, computer, toMove }: TallyBarProps) {
  const tally = frame.tally[side];
  const hasStars = goal === "stars";
  const mood = frame.winner ? (frame.winner === side ? "happy" : "surprised") : toMove ? "thinking" : "calm";
  return (
    <div class="player small-player" data-side={side} data-to-move={toMove || undefined}>
      <span class="avatar" role="img" aria-label={t("side", { side })}>
        {computer?.side === side ? (
          <Animal species={speciesOf(computer.level)} mood={mood} />
        ) : (
          <i data-piece={`${side} pawn`} />
        )}
      </span>
      <bdi class="player-name">{playerName(side, computer)}</bdi>
      {tally && (
        <span
          class="small-tally"
          role="img"
          aria-label={hasStars ? t("small-stars-of", { ...tally }) : t("small-pawns-of", { ...tally })}
        >
          {Array.from({ length: tally.needed }, (_, index) => (
            <span key={index} data-filled={index < tally.done || undefined}>
              {hasStars ? <Icon shape={Star} /> : <i data-piece={`${opposite(side)} pawn`} />}
            </span>
          ))}
        </span>
      )}
    </div>
  );
}
