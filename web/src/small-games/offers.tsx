// The small games on the path of lessons.

import type { ComponentChildren } from "preact";
import type { SmallGameCard, StageCard } from "../api/types";
import { useReply } from "../api/useReply";
import { useMyId } from "../people/room";
import { smallGameCalls } from "./calls";
import { GameTiles } from "./pictures";

/** Half is enough, so that one hard exercise keeps nobody from playing. */
const isKnown = ({ earned }: StageCard) => 2 * earned.filter((stars) => stars > 0).length >= earned.length;

/** Gives what to show below a chapter: the games whose last lesson is in it, once all their lessons are known. */
export function useSmallGameOffers(path: StageCard[]): (chapter: StageCard[]) => ComponentChildren {
  const reply = useReply(smallGameCalls.shelf, [useMyId()]);
  const { title, games } = reply?.ok ? reply.value : { title: "", games: [] };
  const known = path.filter(isKnown).map(({ id }) => id);
  // The growing game adds its next pieces once it has been won without them.
  const isReached = (game: SmallGameCard, index: number) => {
    const before = games[index - 1];
    return !game.grows || !before?.grows || before.beaten > 0;
  };
  const open = games.filter((game, index) => isReached(game, index) && game.lessons.every((id) => known.includes(id)));
  return (chapter) => {
    const cards = open.filter(({ lessons }) => chapter.some(({ id }) => id === lessons.at(-1)));
    return (
      cards.length > 0 && (
        <div class="small-offers">
          <h3>{title}</h3>
          <GameTiles cards={cards} />
        </div>
      )
    );
  };
}
