// biome-ignore-all lint/a11y/useSemanticElements: this is ARIA's interactive grid, which HTML has no element for
// biome-ignore-all lint/a11y/useFocusableInteractive: in that pattern only the cells take the focus
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../api/types";
import { announce } from "../base/announcer";
import { COMMAND_BOX, crossTo } from "../base/focus";
import { t } from "../base/words";
import type { BoardProps } from "./Board";
import type { Piece } from "./placement";
import { inHand, pieceName, roleOfLetter, squareName } from "./spoken";
import { cornerOf, LINES, opposite, type Point, SIDES, squareAt } from "./squares";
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

/** As they are printed, from a8 to h1. */
const ALL_SQUARES = LINES.flatMap((y) => LINES.flatMap((x) => squareAt({ x, y }, "white") ?? []));

/** Where a key leads: an arrow to a neighbour, a digit to that rank, a piece's letter to the next such piece. */
function destination(event: KeyboardEvent, from: Square, { near, placement }: BoardProps): Square | undefined {
  const step = KEY_MOVES[event.key];
  if (step) return squareAt(step(cornerOf(from, near)), near) ?? from;
  if (/^[1-8]$/.test(event.key)) return from.charAt(0) + event.key;
  const role = roleOfLetter(event.key);
  if (!role) return;
  const piece: Piece = `${event.shiftKey ? opposite(near) : near} ${role}`;
  const after = ALL_SQUARES.indexOf(from) + 1;
  const round = [...ALL_SQUARES.slice(after), ...ALL_SQUARES.slice(0, after)];
  const found = round.find((square) => placement.get(square) === piece);
  if (!found || found === from) announce(t("no-more-such", { piece: pieceName(piece), count: Number(Boolean(found)) }));
  return found ?? from;
}

/** The squares: what lies under the pieces, and all that a keyboard or a screen reader meets. */
export function Grid({ board, pointer }: { board: BoardProps; pointer: ReturnType<typeof usePointer> }) {
  const { near, input, last, tried, premove, targets, marks } = board;
  const [cursor, setCursor] = useState<Square>(near === "white" ? "e2" : "e7");
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!board.deskTellsReach && grid.current?.contains(document.activeElement)) announce(inHand(board));
  }, [board.selected]);

  function onKeyDown(event: KeyboardEvent, square: Square) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const next = destination(event, square, board);
    if (next) grid.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
    else if (event.key === "Enter" || event.key === " ") tap(square);
    else if (event.key === "i") crossTo(COMMAND_BOX, grid.current);
    // With nothing to let go of, Escape may close the dialog that the board is in.
    else if (event.key === "Escape" && (board.selected || premove)) letGo();
    else return;
    event.preventDefault();
  }

  function letGo() {
    input?.onEscape?.();
    announce(t("let-go"));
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
        aria-label={squareName(square, board)}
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
      ref={grid}
      role="grid"
      class="squares"
      aria-label={t("board", { side: near })}
      aria-description={t("board-keys")}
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
