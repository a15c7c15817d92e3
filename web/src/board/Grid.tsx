// biome-ignore-all lint/a11y/useSemanticElements: this is ARIA's interactive grid, which HTML has no element for
// biome-ignore-all lint/a11y/useFocusableInteractive: in that pattern only the cells take the focus
import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import type { Square } from "../api/types";
import { t } from "../shell/words";
import type { BoardProps } from "./Board";
import { roleOf, sideOf } from "./placement";
import { cornerOf, LINES, type Point, SIDES, squareAt } from "./squares";
import type { usePointer } from "./usePointer";

const KEY_MOVES: Record<string, (from: Point) => Point> = {
  ArrowLeft: ({ x, y }) => ({ x: x - 1, y }),
  ArrowRight: ({ x, y }) => ({ x: x + 1, y }),
  ArrowUp: ({ x, y }) => ({ x, y: y - 1 }),
  ArrowDown: ({ x, y }) => ({ x, y: y + 1 }),
  Home: ({ y }) => ({ x: 0, y }),
  End: ({ y }) => ({ x: 7, y }),
  PageUp: ({ x }) => ({ x, y: 0 }),
  PageDown: ({ x }) => ({ x, y: 7 }),
};

function describe(square: Square, { placement, targets, checked, notes }: BoardProps): string {
  const piece = placement.get(square);
  const name = piece && t("piece", { side: sideOf(piece), role: roleOf(piece) });
  const content = [name, notes?.get(square)].filter(Boolean).join(", ") || t("square-empty");
  if (targets?.has(square)) return t("square-reachable", { square, content });
  return square === checked ? t("square-checked", { square, content }) : t("square", { square, content });
}

/** The squares: what lies under the pieces, and all that a keyboard or a screen reader meets. */
export function Grid({ board, pointer }: { board: BoardProps; pointer: ReturnType<typeof usePointer> }) {
  const { near, input, last, tried, premove, targets, marks } = board;
  const [cursor, setCursor] = useState<Square>(near === "white" ? "e2" : "e7");

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>, square: Square) {
    const next = KEY_MOVES[event.key]?.(cornerOf(square, near));
    const grid = event.currentTarget.closest(".squares");
    if (next) grid?.querySelector<HTMLElement>(`[data-square="${squareAt(next, near)}"]`)?.focus();
    else if (event.key === "Enter" || event.key === " ") tap(square);
    else if (event.key === "Escape") input?.onEscape?.();
    else return;
    event.preventDefault();
  }

  function tap(square: Square) {
    if (!input?.onPress?.(square)) input?.onTap(square);
  }

  function cell(x: number, y: number) {
    const square = squareAt({ x, y }, near) ?? "";
    const visitors = SIDES.filter((side) => marks?.regions?.[side].includes(square));
    return (
      <div
        key={square}
        role="gridcell"
        class="square"
        tabIndex={square === cursor ? 0 : -1}
        aria-label={describe(square, board)}
        aria-selected={square === board.selected}
        data-square={square}
        data-shade={(x + y) % 2 ? "dark" : "light"}
        data-last={square === last?.from || square === last?.to || undefined}
        data-premove={square === premove?.from || square === premove?.to || undefined}
        data-tried={square === tried?.to || undefined}
        data-checked={square === board.checked || undefined}
        data-over={square === pointer.drag?.over || undefined}
        data-target={targets?.get(square)}
        data-region={visitors.join(" ") || undefined}
        data-file={y === 7 ? square[0] : undefined}
        data-rank={x === 0 ? square[1] : undefined}
        onFocus={() => setCursor(square)}
        onKeyDown={(event) => onKeyDown(event, square)}
        // Assistive software clicks without a pointer.
        onClick={(event) => event.detail === 0 && tap(square)}
      >
        {targets?.has(square) && <i class="target" />}
        {!board.placement.has(square) &&
          visitors.map((side) => <i key={side} class="visitor" data-piece={`${side} king`} />)}
      </div>
    );
  }

  return (
    <div
      role="grid"
      class="squares"
      aria-label={t("board", { side: near })}
      // The mouse leaves the focus alone, so that the arrow keys go on stepping through the moves.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      {...pointer.handlers}
    >
      {LINES.map((y) => (
        <div key={squareAt({ x: 0, y }, near)?.[1]} role="row">
          {LINES.map((x) => cell(x, y))}
        </div>
      ))}
    </div>
  );
}
