// The pictures that tell a game and its goal without words.

import { Flag, type IconNode, Star, Swords, Trophy, Zap } from "lucide";
import type { SmallGameCard, SmallGoal, Square } from "../api/types";
import { Link } from "../base/router";
import { pages } from "../base/routes";
import { Diagram, placeOn } from "../board/Board";
import { Icon } from "../ui/Icon";

export const LEVELS = [1, 2, 3];

const GOALS: Record<SmallGoal, IconNode> = { stars: Star, pawns: Flag, "first-capture": Swords, "first-check": Zap };

/** Where a piece hunts the pawns, nobody races for a flag. */
export const goalIcon = ({ goal, emblem, grows }: SmallGameCard) =>
  goal === "pawns" && emblem !== "pawn" && !grows ? Swords : GOALS[goal];

export function LooseStar({ square, near = "white" }: { square: Square; near?: "white" | "black" }) {
  return (
    <i class="loose-star" data-star={square} style={placeOn(square, near)}>
      <Icon shape={Star} />
    </i>
  );
}

function GameTile({ card }: { card: SmallGameCard }) {
  return (
    <Link to={pages.smallGame(card.id)} class="small-tile">
      <span class="small-picture" data-goal={card.goal} aria-hidden="true">
        <Diagram fen={card.fen} />
        {card.stars.map((square) => (
          <LooseStar key={square} square={square} />
        ))}
        <span class="small-emblem">
          <i data-piece={`white ${card.emblem}`} />
          <Icon shape={goalIcon(card)} />
        </span>
      </span>
      <b>{card.title}</b>
      <span class="small-cups">
        {LEVELS.map((level) => (
          <span key={level} data-won={level <= card.beaten || undefined}>
            <Icon shape={Trophy} />
          </span>
        ))}
        <span class="unseen">{card.standing}</span>
      </span>
    </Link>
  );
}

export function GameTiles({ cards }: { cards: SmallGameCard[] }) {
  return (
    <div class="small-tiles">
      {cards.map((card) => (
        <GameTile key={card.id} card={card} />
      ))}
    </div>
  );
}
