import type { PuzzleSheet, SheetPuzzle } from "../api/types";
import { t } from "../base/words";
import { Picture, written } from "../diagram/Picture";

function Board({ puzzle: { fen, side, first }, isSolved }: { puzzle: SheetPuzzle; isSolved?: boolean }) {
  const arrows = isSolved ? [written(first)] : [];
  return <Picture order={{ fen, side, arrows, style: "hatched", turn: true }} alt={t("sheet-board")} size={300} />;
}

/** The puzzles on one page and their answers on another, in black and white alone. */
export function PuzzlePages({ sheet: { title, text, difficulty, number, puzzles } }: { sheet: PuzzleSheet }) {
  const which = t("paper-which", { level: t("practice-difficulty", { difficulty }), number });
  return (
    <div class="worksheet puzzle-sheet">
      <section>
        <header>
          <h2>{title}</h2>
          <p class="blank">{t("sheet-name")}</p>
        </header>
        <p>
          <b>{which}</b> {text} {t("paper-how")}
        </p>
        <ol>
          {puzzles.map((puzzle) => (
            <li key={puzzle.fen}>
              <Board puzzle={puzzle} />
              <p>
                <b>{t("paper-turn", { side: puzzle.side })}</b> {puzzle.task}.{" "}
                {puzzle.last && t("sheet-last-move", { ...puzzle.last })}
              </p>
              <div class="blank" />
            </li>
          ))}
        </ol>
      </section>
      <section data-dense>
        <header>
          <h2>{t("sheet-answers", { title })}</h2>
        </header>
        <p>
          <b>{which}</b> {t("paper-answers-how")}
        </p>
        <ol>
          {puzzles.map((puzzle) => (
            <li key={puzzle.fen}>
              <Board puzzle={puzzle} isSolved />
              <p>
                <b>{puzzle.solution.replaceAll(". ", ".\u00a0")}</b>
              </p>
              <div>{puzzle.text}</div>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
