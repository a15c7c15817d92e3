import { useEffect, useRef } from "preact/hooks";
import type { NewGame, Side, View } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { startLinkGame } from "../links/calls";
import { startGame } from "../new-game/startGame";
import { gameCalls } from "./calls";
import type { Game } from "./useGame";

/** Sides are swapped. A link takes no FEN, so Chess960 gets a new start. */
const rematchByLink = ({ rematch }: View, far: Side): NewGame => ({ ...rematch, fen: undefined, seat: far });

/** Returns the way to the rematch. Across devices it is also taken by itself, the moment both have agreed. */
export function useRematch({ view, token, setSetback }: Game, near?: Side): () => void {
  const agreedBefore = useRef(view.rematch_agreed);

  async function follow() {
    const reply = await gameCalls.rematch(view.id, token);
    if (reply.ok) navigate(pages.game(reply.value.id));
    else setSetback({ text: reply.failure.error });
  }

  async function start() {
    const failure = await (view.by_link
      ? startLinkGame(rematchByLink(view, view.by_link))
      : startGame(view.rematch, near));
    if (failure) setSetback({ text: failure.error });
  }

  useEffect(() => {
    if (view.rematch_agreed && !agreedBefore.current) follow();
  }, [view.rematch_agreed]);
  return view.rematch_agreed ? follow : start;
}
