import { useEffect, useRef } from "preact/hooks";
import type { Side } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { startGame } from "../new-game/startGame";
import { gameCalls } from "./calls";
import type { Game } from "./useGame";

/** Returns the way to the rematch. Across devices it is also taken by itself, the moment both have agreed. */
export function useRematch({ view, token, setSetback }: Game, near?: Side): () => void {
  const agreedBefore = useRef(view.rematch_agreed);

  async function follow() {
    const reply = await gameCalls.rematch(view.id, token);
    if (reply.ok) navigate(pages.game(reply.value.id));
    else setSetback({ text: reply.failure.error });
  }

  async function start() {
    const failure = await startGame(view.rematch, near);
    if (failure) setSetback({ text: failure.error });
  }

  useEffect(() => {
    if (view.rematch_agreed && !agreedBefore.current) follow();
  }, [view.rematch_agreed]);
  return view.rematch_agreed ? follow : start;
}
