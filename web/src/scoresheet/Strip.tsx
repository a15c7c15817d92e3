import { BetweenHorizontalStart, ClipboardPaste, Eraser, Users } from "lucide";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { type CellState, Cells } from "./Cells";
import { BLANK, change, readTyped, splice } from "./draft";
import { type Context, changesOf } from "./scenes";

interface StripProps {
  context: Context;
  onText(): void;
  onNames(): void;
}

/** The sheet and its tools, or the sheet as a repair would make it and the other repairs. */
export function Strip({ context: { sheet, view, repairs }, onText, onNames }: StripProps) {
  const first = { number: view.first_number, side: view.first_side };
  const { repair, search } = repairs;
  const { at, go } = sheet;
  const { cells } = sheet.draft;

  if (repair && search?.repairs) {
    const isMended = (cell: number) => repair.changes.some(({ at, moves }) => cell >= at && cell < at + moves);
    const stateOf = (cell: number) => (isMended(cell) ? "mended" : cell < repair.plies.length ? "played" : "unchecked");
    const options = search.repairs.map((each, value) => ({ value, label: changesOf(each) }));
    return (
      <>
        <Cells {...{ first, stateOf }} cells={repair.cells} at={search.at} onGo={repairs.go} />
        {options.length > 1 && (
          <Choice
            {...{ options }}
            legend={t("scoresheet-ideas")}
            layout="list"
            value={search.chosen}
            onChange={repairs.choose}
          />
        )}
      </>
    );
  }

  function stateOf(cell: number): CellState {
    if (!view.fault || cell < view.plies.length) return "played";
    return cell === view.plies.length ? "faulty" : "unchecked";
  }
  function write(cell: number, typed: string): number {
    const { moves, result } = readTyped(typed);
    if (result) change({ tags: { ...sheet.draft.tags, Result: result } }, cell);
    // Without its cell, every later move would go to the other side.
    const kept = moves.length === 0 && cell < cells.length - 1 ? [BLANK] : moves;
    splice(cell, 1, ...kept);
    return kept.length;
  }
  const insert = () => splice(at, 0, BLANK);
  const remove = () => splice(Math.min(at, cells.length - 1), 1);
  return (
    <>
      <Cells {...{ cells, first, at, stateOf }} onGo={go} onWrite={write} />
      <div class="tools cell-tools">
        <Button
          icon={BetweenHorizontalStart}
          label={t("scoresheet-insert")}
          unavailable={at === cells.length}
          onClick={insert}
        />
        <Button icon={Eraser} label={t("scoresheet-remove")} unavailable={cells.length === 0} onClick={remove} />
        <Button icon={ClipboardPaste} label={t("scoresheet-text")} onClick={onText} />
        <Button icon={Users} label={t("scoresheet-names")} onClick={onNames} />
      </div>
    </>
  );
}
