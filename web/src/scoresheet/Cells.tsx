import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../base/words";
import { type First, placeOf, rowsFor } from "./rows";

export type CellState = "played" | "faulty" | "unchecked" | "mended";

interface CellsProps {
  cells: string[];
  first: First;
  at: number;
  stateOf(cell: number): CellState;
  onGo(cell: number): void;
  /** Returns how many cells the text fills. Without this, the sheet is only shown. */
  onWrite?(cell: number, typed: string): number;
}

/** How many cells on a key leads. Left and right first move the caret through the text. */
function stepOf({ key, currentTarget: input }: KeyboardEvent & { currentTarget: HTMLInputElement }): number {
  if (key === "ArrowLeft" && input.selectionStart === 0) return -1;
  if (key === "ArrowRight" && input.selectionEnd === input.value.length) return 1;
  return { ArrowUp: -2, ArrowDown: 2, Enter: 1 }[key] ?? 0;
}

/** The sheet as on paper, with a field for each move. A space or Enter goes on to the next. */
export function Cells({ cells, first, at, stateOf, onGo, onWrite }: CellsProps) {
  const list = useRef<HTMLOListElement>(null);
  // A move is judged once it is whole, and not at its first letter.
  const typing = useRef<{ cell: number; text: string } | null>(null);
  const [focusWishes, setFocusWishes] = useState(0);
  const current = () => list.current?.querySelector<HTMLInputElement>("[aria-current]");
  const count = cells.length + (onWrite ? 1 : 0);

  useLayoutEffect(() => {
    if (focusWishes > 0) current()?.focus();
  }, [focusWishes]);
  useLayoutEffect(() => {
    const row = current()?.parentElement;
    if (!row || !list.current) return;
    const rowsAbove = Math.floor(list.current.clientHeight / row.offsetHeight / 2);
    // Only the list scrolls, so that the board stays where it is.
    list.current.scrollTo({ top: row.offsetTop - rowsAbove * row.offsetHeight });
  }, [at, cells.length]);

  /** Returns the number of cells that were filled, if anything was typed. */
  function finish(): number | undefined {
    const typed = typing.current;
    typing.current = null;
    return typed ? onWrite?.(typed.cell, typed.text) : undefined;
  }
  function leave(cell: number, step: number) {
    const filled = finish();
    onGo(cell + (step === 1 ? (filled ?? 1) : step));
    setFocusWishes((wishes) => wishes + 1);
  }

  const field = (cell: number) => {
    if (cell < 0 || cell >= count) return <span key={cell} />;
    const state = cell < cells.length ? stateOf(cell) : undefined;
    return (
      <input
        key={cell}
        type="text"
        value={typing.current?.cell === cell ? typing.current.text : (cells[cell] ?? "")}
        readOnly={!onWrite}
        placeholder={state ? undefined : t("scoresheet-type-here")}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="next"
        data-state={state}
        aria-label={t("scoresheet-cell", { ...placeOf(cell, first) })}
        aria-invalid={state === "faulty"}
        aria-current={cell === at || undefined}
        // One stop for the Tab key, however long the game is.
        tabIndex={cell === Math.min(at, count - 1) ? 0 : -1}
        onFocus={({ currentTarget }) => {
          currentTarget.select();
          onGo(cell);
        }}
        onBlur={() => typing.current?.cell === cell && onGo(cell + (finish() ?? 0))}
        onInput={({ currentTarget }) => {
          typing.current = { cell, text: currentTarget.value };
          // A phone's keyboard reports no keys, only text.
          if (/\s/.test(currentTarget.value)) leave(cell, 1);
        }}
        onKeyDown={(event) => {
          const step = stepOf(event);
          if (step === 0) return;
          event.preventDefault();
          leave(cell, step);
        }}
      />
    );
  };
  return (
    <ol ref={list} class="cells" aria-label={t("moves")}>
      {rowsFor(count, first).map((row) => (
        <li key={row.number}>
          <span aria-hidden="true">{row.number}.</span>
          {row.cells.map(field)}
        </li>
      ))}
    </ol>
  );
}
