import { ChevronDown, Trash2 } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameSummary } from "../api/types";
import { useReply } from "../api/useReply";
import { isFocusAdrift } from "../base/focus";
import { Link } from "../base/router";
import { pages } from "../base/routes";
import { store, useStore } from "../base/store";
import { locale, t } from "../base/words";
import { Diagram } from "../board/Board";
import { room, useMyId } from "../people/room";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { gameCalls, type Stage } from "./calls";

const PAGE = 6;
/** Counted, so that every page is fetched again after one. */
const deletions = store(0);

function when(time: string): string {
  const date = new Date(time);
  if (date.toDateString() !== new Date().toDateString()) {
    return date.toLocaleDateString(locale(), { dateStyle: "medium" });
  }
  return t("today-at", { time: date.toLocaleTimeString(locale(), { timeStyle: "short" }) });
}

export function DeleteButton({ game, onDeleted }: { game: Pick<GameSummary, "id" | "labels">; onDeleted?(): void }) {
  const [asking, setAsking] = useState(false);
  function onDone() {
    setAsking(false);
    deletions.set(deletions.get() + 1);
    onDeleted?.();
  }
  return (
    <>
      <IconButton icon={Trash2} label={t("delete-game-of", game.labels)} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t("delete-game")}
          text={t("delete-game-explained", game.labels)}
          yes={t("delete-game-yes")}
          task={() => gameCalls.remove(game.id)}
          onDone={onDone}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function GameCard({ game }: { game: GameSummary }) {
  return (
    <li>
      <Link to={pages.game(game.id)} class="card game-card">
        <Diagram fen={game.fen} />
        <span>
          <b>{t("game-title", game.labels)}</b>
          <span>{game.status}</span>
          <small>
            {t("game-length", { count: Math.ceil(game.plies / 2) })} ·{" "}
            <time dateTime={game.played_at}>{when(game.played_at)}</time>
          </small>
        </span>
      </Link>
      {useStore(room)?.is_host && <DeleteButton game={game} />}
    </li>
  );
}

interface ShelfProps {
  stage: Stage;
  title: string;
  /** The ids of games that the screen shows elsewhere. */
  except?: string[];
}

interface PageProps extends ShelfProps {
  offset: number;
  /** How many games the whole shelf may show. */
  wanted: number;
  onMore(): void;
}

/** One page of games, and after it the next page or the button that asks for it. */
function Page(page: PageProps) {
  const { stage, title, except, offset, wanted, onMore } = page;
  // A move brings its game to the front, so the earlier pages are fetched again with each new one.
  const reply = useReply(() => gameCalls.games(stage, offset, PAGE), [stage, wanted, useMyId(), useStore(deletions)]);
  const continued = offset + PAGE < wanted;
  const list = useRef<HTMLUListElement>(null);
  // The button that had the focus is gone, and the first of the new games takes it.
  useLayoutEffect(() => {
    if (offset > 0 && isFocusAdrift()) list.current?.querySelector("a")?.focus();
  }, [reply?.ok]);
  if (!reply?.ok) return null;
  const { more } = reply.value;
  const games = reply.value.games.filter(({ id }) => !except?.includes(id));
  if (games.length === 0 && !more) return null;
  return (
    <>
      {offset === 0 && <h2>{title}</h2>}
      <ul ref={list} class="cards">
        {games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      {continued && <Page {...page} offset={offset + PAGE} />}
      {more && !continued && <Button icon={ChevronDown} look="quiet" label={t("games-more")} onClick={onMore} />}
    </>
  );
}

export function GameShelf(shelf: ShelfProps) {
  const [wanted, setWanted] = useState(PAGE);
  return (
    <section class="shelf" data-stage={shelf.stage}>
      <Page {...shelf} offset={0} wanted={wanted} onMore={() => setWanted(wanted + PAGE)} />
    </section>
  );
}
