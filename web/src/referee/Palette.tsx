import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Side, Square } from "../api/types";
import { t } from "../base/words";
import { type Piece, ROLES } from "../board/placement";
import { distance, type Point } from "../board/squares";
import { type Action, IconButton } from "../ui/Button";

const DRAG_THRESHOLD_PX = 8;

interface PaletteProps {
  side: Side;
  chosen: string | null;
  /** The button at the end of the row. */
  tool: Action;
  onChoose(piece: Piece): void;
  onDrop(piece: Piece, square: Square): void;
}

/** One side's six pieces: to be dragged to the board, or chosen and then tapped onto it. */
export function Palette({ side, chosen, tool, onChoose, onDrop }: PaletteProps) {
  const press = useRef<{ at: Point; dragged: boolean } | null>(null);
  const [carried, setCarried] = useState<(Point & { piece: Piece }) | null>(null);
  const pointOf = (event: PointerEvent) => ({ x: event.clientX, y: event.clientY });

  const handlers = (piece: Piece) => ({
    onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { at: pointOf(event), dragged: false };
    },
    onPointerMove(event: PointerEvent) {
      if (!press.current) return;
      press.current.dragged ||= distance(press.current.at, pointOf(event)) > DRAG_THRESHOLD_PX;
      if (press.current.dragged) setCarried({ ...pointOf(event), piece });
    },
    onPointerUp(event: TargetedPointerEvent<HTMLElement>) {
      const below = document.elementFromPoint(event.clientX, event.clientY);
      const square = below?.closest<HTMLElement>("[data-square]")?.dataset.square;
      if (press.current && square) onDrop(piece, square);
      else if (press.current && event.currentTarget.contains(below)) onChoose(piece);
    },
    onLostPointerCapture() {
      press.current = null;
      setCarried(null);
    },
    // A keyboard clicks without a pointer.
    onClick: (event: MouseEvent) => event.detail === 0 && onChoose(piece),
  });

  return (
    <div class="palette">
      {ROLES.map((role) => {
        const piece: Piece = `${side} ${role}`;
        return (
          <button
            key={role}
            type="button"
            class="icon-button"
            aria-label={t("piece", { side, role })}
            aria-pressed={piece === chosen}
            {...handlers(piece)}
          >
            <i data-piece={piece} />
          </button>
        );
      })}
      <IconButton {...tool} />
      {carried && (
        <i class="carried" data-piece={carried.piece} style={{ left: `${carried.x}px`, top: `${carried.y}px` }} />
      )}
    </div>
  );
}
