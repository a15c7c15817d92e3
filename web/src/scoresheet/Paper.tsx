// A scoresheet to print: empty, or with a game of the library.

import { ArrowLeft, Printer } from "lucide";
import { forksOf, lineFrom } from "../analysis/tree";
import type { OpenedGame } from "../api/types";
import { useReply } from "../api/useReply";
import { useTitle } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { SIDES } from "../board/squares";
import { day, score } from "../library/facts";
import { Notice } from "../shell/Notice";
import { Button } from "../ui/Button";
import { ButtonLink } from "../ui/links";
import { sheetCalls } from "./calls";
import { type Row, rowsFor } from "./rows";

/** Two such columns fit on A4 and on US Letter, with room for a child's writing. */
const ROWS_A_COLUMN = 25;
const ROWS_A_PAGE = 2 * ROWS_A_COLUMN;

function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

function Line({ label, value }: { label: string; value?: string }) {
  return (
    <p class="scoresheet-line">
      <small>{label}</small> <bdi>{value}</bdi>
    </p>
  );
}

function Column({ rows, moves }: { rows: Row[]; moves: string[] }) {
  return (
    <table>
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col">
              {t("side", { side })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ number, cells }) => (
          <tr key={number}>
            <th scope="row">{number}</th>
            {cells.map((cell) => (
              <td key={cell}>{moves[cell]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Pages({ opened }: { opened?: OpenedGame }) {
  const { game, nodes = [] } = opened ?? {};
  const tags = Object.fromEntries(opened?.tags ?? []);
  const played = lineFrom(forksOf(nodes), 0).flatMap((index) => nodes[index]?.played ?? []);
  const moves = played.map(({ san }) => san);
  const first = played[0] ?? { number: 1, side: "white" as const };
  const pageCount = Math.max(1, Math.ceil(rowsFor(moves.length, first).length / ROWS_A_PAGE));
  const rows = rowsFor(2 * ROWS_A_PAGE * pageCount, first).slice(0, ROWS_A_PAGE * pageCount);
  const line = (name: string, value = tags[name]) => <Line label={t("library-tag", { name })} value={value} />;
  useTitle(game ? `${t("scoresheet-title")}: ${game.title}` : t("scoresheet-title"));
  return (
    <main class="stack scoresheet-print">
      <div class="scoresheet-buttons">
        <ButtonLink
          to={game ? pages.libraryGame(game.id) : pages.library()}
          icon={ArrowLeft}
          label={game ? t("scoresheet-to-game") : t("scoresheet-to-library")}
        />
        <Button icon={Printer} look="primary" label={t("scoresheet-print")} onClick={() => print()} />
      </div>
      {chunks(rows, ROWS_A_PAGE).map((page, index) => (
        <article key={index} class="scoresheet-page">
          {index === 0 && <h1 tabIndex={-1}>{t("scoresheet-title")}</h1>}
          <div class="scoresheet-lines">
            {line("Event")}
            <div class="scoresheet-lines">
              {line("Date", game && day(game))}
              {line("Round")}
            </div>
            {line("White")}
            {line("Black")}
          </div>
          {tags.FEN && line("FEN")}
          <div class="scoresheet-columns">
            {chunks(page, ROWS_A_COLUMN).map((column, side) => (
              <Column key={side} rows={column} moves={moves} />
            ))}
          </div>
          <div class="scoresheet-lines scoresheet-foot">
            {line("Result", game && score(game))}
            {SIDES.map((side) => (
              <Line key={side} label={t("scoresheet-signature", { side })} />
            ))}
          </div>
          {!game && <small>{t("scoresheet-key")}</small>}
        </article>
      ))}
    </main>
  );
}

export const EmptyPaper = () => <Pages />;

export function FilledPaper({ id }: { id: string }) {
  const reply = useReply(() => sheetCalls.open(id), [id]);
  if (!reply) return null;
  if (reply.ok) return <Pages opened={reply.value} />;
  return (
    <Notice title={t("game-unavailable")} text={reply.failure.error}>
      <ButtonLink to={pages.library()} icon={ArrowLeft} label={t("scoresheet-to-library")} />
    </Notice>
  );
}
