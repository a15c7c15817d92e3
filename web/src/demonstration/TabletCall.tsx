import { Presentation } from "lucide";
import { useRef } from "preact/hooks";
import type { Page, Place } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { inOwnGame, room } from "../people/room";
import { section } from "../shell/section";
import { Button } from "../ui/Button";
import { leftCall } from "./leftCall";

const TabletBoard = section(["analysis", "demonstration"], () => import("./TabletBoard"));

/** A game on wood goes on at the one, and the whole room looks at the other. */
const UNDISTURBED: Page[] = ["clock", "tournamentWall"];

/**
 * Lays the demonstration board over whatever a tablet shows, so that nothing under it is lost. A game is never
 * interrupted: a call that comes during one waits until the child leaves its screen, or asks for the board.
 */
export function TabletCall({ here }: { here: Place }) {
  const view = useStore(room);
  const left = useStore(leftCall);
  const isPlaying = useStore(inOwnGame) || Boolean(view?.round?.is_at_board) || UNDISTURBED.includes(here.page);
  const call = view?.is_host ? null : view?.demonstration;
  // A page that has just been opened does not know yet whether its game is running.
  const waiting = useRef<{ call?: number | null; here: Place } | null>(here.page === "game" ? { here } : null);
  if (isPlaying || (waiting.current && waiting.current.call === undefined)) waiting.current = { call, here };
  if (call == null || isPlaying) return null;
  const waits = here.page === "game" && waiting.current?.call === call && waiting.current.here === here;
  if (left !== call && !waits) return <TabletBoard {...here} />;
  function join() {
    waiting.current = null;
    leftCall.set(0);
  }
  return (
    <aside class="tablet-call" aria-label={t("demonstration-title")}>
      <Button icon={Presentation} look="primary" label={t("demonstration-join")} onClick={join} />
    </aside>
  );
}
