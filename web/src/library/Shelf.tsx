import { ChevronLeft, ChevronRight, Trash2, Undo2, X } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { targetOf } from "../api/client";
import type { LibraryGame } from "../api/types";
import { announce } from "../base/announcer";
import { Link } from "../base/router";
import { endpoints, pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { Diagram } from "../board/Board";
import { DeleteButton } from "../game/GameShelf";
import { room } from "../people/room";
import { Button, IconButton } from "../ui/Button";
import { Fault } from "../ui/Field";
import { DownloadLink } from "../ui/links";
import { useTask } from "../ui/useTask";
import { libraryCalls } from "./calls";
import { DeleteFound } from "./DeleteFound";
import { day, joined, resultInWords, score } from "./facts";
import { SearchForm } from "./SearchForm";
import { browsing, changes, justDeleted, noteChange, noteDeletion } from "./state";
import { PAGE, useFound } from "./useFound";

interface GameCardProps {
  game: LibraryGame;
  onDelete(): void;
  /** The host has deleted a game that was played here. */
  onGone(): void;
}

function GameCard({ game, onDelete, onGone }: GameCardProps) {
  const { id, source, title, event, imported_by: player } = game;
  const isHost = useStore(room)?.is_host;
  const origin = source === "played" ? t("library-played") : player && t("library-imported-by", { player });
  return (
    <li>
      <Link to={pages.libraryGame(id)} class="card game-card">
        <Diagram fen={game.fen} />
        <span>
          <b>{title}</b>
          {score(game) && <span>{joined(score(game), resultInWords(game))}</span>}
          {game.opening && <small>{game.opening.name}</small>}
          <small>{joined(event, day(game), t("game-length", { count: Math.ceil(game.plies / 2) }), origin)}</small>
        </span>
      </Link>
      {source === "imported" && (
        <IconButton icon={Trash2} label={t("library-delete-of", { title })} onClick={onDelete} />
      )}
      {source === "played" && isHost && <DeleteButton game={game} onDeleted={onGone} />}
    </li>
  );
}

/** It takes the focus from the button that has just gone with its game. */
function DeletedNote({ count, onUndo, onClose }: { count: number; onUndo(): void; onClose(): void }) {
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => note.current?.querySelector("button")?.focus({ preventScroll: true }), [useStore(changes)]);
  return (
    <div ref={note} class="deleted-note">
      <b>{t("library-deleted", { count })}</b>
      <Button icon={Undo2} look="primary" label={t("library-undo")} onClick={onUndo} />
      <IconButton icon={X} label={t("close")} onClick={onClose} />
    </div>
  );
}

function Pager({ offset, total, onTurn }: { offset: number; total: number; onTurn(offset: number): void }) {
  if (total <= PAGE) return null;
  const last = Math.min(offset + PAGE, total);
  return (
    <nav class="pager" aria-label={t("library-pages")}>
      <IconButton
        icon={ChevronLeft}
        label={t("library-earlier")}
        unavailable={!offset}
        onClick={() => onTurn(offset - PAGE)}
      />
      {t("library-range", { first: offset + 1, last, count: total })}
      <IconButton
        icon={ChevronRight}
        label={t("library-later")}
        unavailable={last === total}
        onClick={() => onTurn(last)}
      />
    </nav>
  );
}

export function Shelf() {
  const { search } = useStore(browsing);
  const { found, failure } = useFound();
  const { fault, run } = useTask();
  const deleted = useStore(justDeleted);
  const heading = useRef<HTMLHeadingElement>(null);
  const { games = [], total = 0, undoable = 0, query = {}, offset = 0 } = found ?? {};
  const isSearching = Object.keys(query).some((name) => name !== "order");
  const title = isSearching ? t("library-found", { count: total }) : t("library-count", { count: total });
  const firstQuery = useRef(found?.query);
  firstQuery.current ??= found?.query;
  useEffect(() => announce(found?.query !== firstQuery.current && title), [found?.query]);
  useEffect(() => () => justDeleted.set(0), []);
  useEffect(() => {
    // The last game of the last page has gone.
    if (offset > 0 && offset >= total)
      browsing.set({ search, offset: Math.max(0, Math.ceil(total / PAGE) - 1) * PAGE });
  }, [found]);

  function closeNote() {
    justDeleted.set(0);
    heading.current?.focus({ preventScroll: true });
  }
  const undo = () =>
    run(libraryCalls.undo, ({ games: count }) => {
      closeNote();
      announce(t("library-undone", { count }));
      noteChange();
    });
  function onGone() {
    announce(t("library-deleted", { count: 1 }));
    noteChange();
    // After the dialog has handed the focus back to a button that is about to go.
    requestAnimationFrame(closeNote);
  }
  function turn(to: number) {
    browsing.set({ search, offset: to });
    heading.current?.focus();
    announce(t("library-range", { first: to + 1, last: Math.min(to + PAGE, total), count: total }));
  }

  if (!found) return <Fault text={failure?.error} />;
  const hasImports = games.some(({ source }) => source === "imported");
  return (
    <section class="shelf" data-stage="library">
      {(total > 0 || isSearching) && (
        <SearchForm search={search} failure={failure} onChange={(next) => browsing.set({ search: next, offset: 0 })} />
      )}
      <div class="shelf-title">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {undoable > 0 && !deleted && (
          <Button icon={Undo2} look="quiet" label={t("library-bring-back", { count: undoable })} onClick={undo} />
        )}
        {total > 0 && (
          <DownloadLink
            of={targetOf(endpoints.libraryPgn(), query)}
            label={isSearching ? t("library-export-found") : t("library-export")}
          />
        )}
      </div>
      <Fault text={failure?.field ? fault : (failure?.error ?? fault)} />
      {total === 0 && <p>{isSearching ? t("library-none-found") : t("library-empty")}</p>}
      <ul class="cards" hidden={total === 0}>
        {games.map((game) => (
          <GameCard
            key={game.id}
            game={game}
            onDelete={() => run(() => libraryCalls.remove(game.id), noteDeletion)}
            onGone={onGone}
          />
        ))}
      </ul>
      <Pager offset={offset} total={total} onTurn={turn} />
      {hasImports && total > 1 && (
        <DeleteFound
          key={JSON.stringify(query)}
          label={isSearching ? t("library-delete-found") : t("library-delete-all")}
          query={query}
        />
      )}
      {deleted > 0 && <DeletedNote count={deleted} onUndo={undo} onClose={closeNote} />}
    </section>
  );
}
