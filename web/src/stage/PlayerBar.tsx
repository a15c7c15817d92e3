import { Bot } from "lucide";
import type { ComponentChildren } from "preact";
import type { Role, Side } from "../api/types";
import { ROLES } from "../board/placement";
import { opposite } from "../board/squares";
import { t } from "../shell/words";
import { Icon } from "../ui/Icon";

interface PlayerBarProps {
  side: Side;
  label: string;
  toMove: boolean;
  computer?: boolean;
  /** What this side has captured. */
  captured?: Role[];
  children?: ComponentChildren;
}

function Captured({ side, roles }: { side: Side; roles: Role[] }) {
  const sorted = [...roles].sort((a, b) => ROLES.indexOf(a) - ROLES.indexOf(b));
  const pieces = sorted.map((role) => t("role", { role })).join(", ");
  return (
    <span class="captured" role="img" aria-label={t("captured", { pieces })}>
      {sorted.map((role, index) => (
        <i key={index} data-piece={`${side} ${role}`} data-again={role === sorted[index - 1] || undefined} />
      ))}
    </span>
  );
}

export function PlayerBar({ side, label, toMove, computer, captured = [], children }: PlayerBarProps) {
  return (
    <div class="player" data-side={side} data-to-move={toMove || undefined}>
      <span class="avatar" role="img" aria-label={t("side", { side })}>
        {computer ? <Icon shape={Bot} /> : <i data-piece={`${side} king`} />}
      </span>
      <span class="player-words">
        <bdi class="player-name">{label}</bdi>
        {captured.length > 0 && <Captured side={opposite(side)} roles={captured} />}
      </span>
      {toMove && <span class="to-move">{computer ? t("thinking") : t("to-move")}</span>}
      {children}
    </div>
  );
}
