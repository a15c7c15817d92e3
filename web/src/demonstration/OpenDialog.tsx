import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { Difficulty, Material } from "../api/types";
import { useReply } from "../api/useReply";
import { t } from "../base/words";
import { Diagram } from "../board/Board";
import { START_BOARD } from "../board/placement";
import { useWall } from "../host/WallScreen";
import { lessonCalls } from "../lessons/calls";
import { day, joined, score } from "../library/facts";
import { practiceCalls } from "../practice/calls";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault, Field } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { demonstrationCalls } from "./calls";

const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];
const LISTED_GAMES = 12;
const EMPTY_BOARD = "8/8/8/8/8/8/8/8";
const PAWNS_ALONE = "8/pppppppp/8/8/8/8/PPPPPPPP/8";

interface ShelfProps {
  pick(material: Material): void;
}

interface ItemProps {
  title: string;
  text?: string;
  fen?: string;
  onClick(): void;
}

function Item({ title, text, fen, onClick }: ItemProps) {
  return (
    <button type="button" class="material" onClick={onClick}>
      {fen && <Diagram fen={fen} />}
      <span>
        <b>{title}</b> {text && <small>{text}</small>}
      </span>
    </button>
  );
}

function Shelf({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <section class="materials">
      {title && <h3>{title}</h3>}
      {children}
    </section>
  );
}

const faultOf = (reply: Reply<unknown> | null) => <Fault text={reply && !reply.ok ? reply.failure.error : null} />;

function Lessons({ pick }: ShelfProps) {
  const reply = useReply(lessonCalls.path, []);
  if (!reply?.ok) return faultOf(reply);
  return (
    <>
      {reply.value.chapters.map(({ title, stages }) => (
        <Shelf key={title} title={title}>
          {stages.map(({ id, title }) => (
            <Item key={id} title={title} onClick={() => pick({ kind: "lesson", id })} />
          ))}
        </Shelf>
      ))}
    </>
  );
}

function Puzzles({ pick }: ShelfProps) {
  const reply = useReply(practiceCalls.progress, []);
  const [difficulty, setDifficulty] = useState<Difficulty>("easy");
  if (!reply?.ok) return faultOf(reply);
  const sets = reply.value.sets.filter((set) => set.difficulty === difficulty);
  const options = DIFFICULTIES.map((value) => ({ value, label: t("practice-difficulty", { difficulty: value }) }));
  return (
    <>
      <Choice legend={t("demonstration-level")} options={options} value={difficulty} onChange={setDifficulty} />
      <Shelf>
        {sets.map(({ theme, label }) => (
          <Item key={theme} title={label} onClick={() => pick({ kind: "theme", id: theme, difficulty })} />
        ))}
      </Shelf>
    </>
  );
}

function RunningGames({ pick }: ShelfProps) {
  const { boards } = useWall();
  if (boards.length === 0) return null;
  return (
    <Shelf title={t("demonstration-running")}>
      {boards.map(({ id, labels, fen }) => (
        <Item key={id} title={t("game-title", labels)} fen={fen} onClick={() => pick({ kind: "game", id })} />
      ))}
    </Shelf>
  );
}

function Games({ pick }: ShelfProps) {
  const [player, setPlayer] = useState("");
  const reply = useReply(() => demonstrationCalls.games(player, LISTED_GAMES), [player]);
  return (
    <>
      <Field label={t("demonstration-player")} value={player} onChange={setPlayer} />
      {faultOf(reply)}
      {reply?.ok && (
        <Shelf title={t("demonstration-latest")}>
          {reply.value.total === 0 && <p>{t("demonstration-no-games")}</p>}
          {reply.value.games.map((game) => (
            <Item
              key={game.id}
              title={game.title}
              text={joined(score(game), day(game))}
              fen={game.fen}
              onClick={() => pick({ kind: "game", id: game.id })}
            />
          ))}
        </Shelf>
      )}
      {!IS_OFFLINE_APP && !player && <RunningGames pick={pick} />}
    </>
  );
}

function Boards({ pick }: ShelfProps) {
  const boards = { start: START_BOARD, pawns: PAWNS_ALONE, empty: EMPTY_BOARD };
  return (
    <>
      <Shelf>
        {Object.entries(boards).map(([board, fen]) => (
          <Item
            key={board}
            title={t("demonstration-board", { board })}
            fen={fen}
            onClick={() => pick({ kind: "fen", id: `${fen} w` })}
          />
        ))}
      </Shelf>
      <p>{t("demonstration-any-board")}</p>
    </>
  );
}

const SHELVES = { lesson: Lessons, puzzles: Puzzles, game: Games, board: Boards };

export function OpenDialog({ open, onClose }: { open(material: Material): Promise<Reply<unknown>>; onClose(): void }) {
  const [kind, setKind] = useState<keyof typeof SHELVES>("lesson");
  const { fault, run } = useTask();
  const Shown = SHELVES[kind];
  const kinds = Object.keys(SHELVES) as (typeof kind)[];
  const options = kinds.map((value) => ({ value, label: t("demonstration-kind", { kind: value }) }));
  return (
    <Dialog title={t("demonstration-open-title")} onClose={onClose}>
      <div class="material-picker">
        <Choice legend={t("demonstration-open-title")} hideLegend options={options} value={kind} onChange={setKind} />
        <Fault text={fault} />
        <Shown pick={(material) => run(() => open(material), onClose)} />
      </div>
    </Dialog>
  );
}
