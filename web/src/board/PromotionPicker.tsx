import { X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LegalMove, Side } from "../api/types";
import { t } from "../base/words";
import { IconButton } from "../ui/Button";
import { ROLES } from "./placement";

interface PickerProps {
  side: Side;
  moves: LegalMove[];
  /** For the player across the table. */
  turned: boolean;
  onPick(move: LegalMove | null): void;
}

export function PromotionPicker({ side, moves, turned, onPick }: PickerProps) {
  const card = useRef<HTMLDivElement>(null);
  // The picker opens under the finger that moved the pawn, and the end of that tap must not choose.
  const touched = useRef(false);
  useLayoutEffect(() => {
    const before = document.activeElement;
    card.current?.querySelector<HTMLElement>(".promotion-role")?.focus();
    return () => {
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);
  const guard = (event: MouseEvent) => {
    if (event.detail > 0 && !touched.current) event.stopPropagation();
  };
  const choices = ROLES.flatMap((role) =>
    moves.filter((move) => move.promotion === role).map((move) => ({ role, move })),
  );
  return (
    <div
      class="board-veil"
      role="dialog"
      aria-label={t("promotion")}
      onPointerDown={(event) => {
        touched.current = true;
        if (event.target === event.currentTarget) onPick(null);
      }}
      onClickCapture={guard}
      onKeyDown={(event) => event.key === "Escape" && onPick(null)}
    >
      <div ref={card} class="promotion" data-turned={turned || undefined}>
        <b>{t("promotion")}</b>
        <IconButton icon={X} label={t("cancel")} onClick={() => onPick(null)} />
        {choices.map(({ role, move }) => (
          <button key={role} type="button" class="promotion-role" onClick={() => onPick(move)}>
            <i data-piece={`${side} ${role}`} />
            {t("role", { role })}
          </button>
        ))}
      </div>
    </div>
  );
}
