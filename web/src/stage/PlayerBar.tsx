import { Bot, WifiOff } from "lucide";
import type { ComponentChildren } from "preact";
import { Animal, type Portrait } from "../animals/Animal";
import { aboutRating } from "../animals/cast";
import type { Presence, Role, Side } from "../api/types";
import { t } from "../base/words";
import { ROLES } from "../board/placement";
import { opposite } from "../board/squares";
import { Icon } from "../ui/Icon";

interface PlayerBarProps {
  side: Side;
  label: string;
  toMove: boolean;
  computer?: boolean;
  rating?: number | null;
  portrait?: Portrait | null;
  /** In a speech bubble. */
  says?: string | null;
  presence?: Presence | null;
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

function PresenceSign({ presence }: { presence: Presence }) {
  const text = t("presence", { presence });
  if (presence === "connected")
    return <span class="presence" data-presence={presence} role="img" aria-label={text} title={text} />;
  return (
    <span class="presence" data-presence={presence}>
      {presence !== "invited" && <Icon shape={WifiOff} />}
      {text}
    </span>
  );
}

export function PlayerBar(bar: PlayerBarProps) {
  const { side, label, toMove, computer, rating, portrait, says, presence, captured = [], children } = bar;
  return (
    <div class="player" data-side={side} data-to-move={toMove || undefined}>
      <span class="avatar" role="img" aria-label={t("side", { side })}>
        {portrait && <Animal {...portrait} />}
        {computer && !portrait ? <Icon shape={Bot} /> : <i data-piece={`${side} king`} />}
      </span>
      <span class="player-words">
        <span class="player-title">
          <bdi class="player-name">{label}</bdi> {rating && <small class="player-rating">{aboutRating(rating)}</small>}
          {presence && <PresenceSign presence={presence} />}
        </span>
        {captured.length > 0 && <Captured side={opposite(side)} roles={captured} />}
      </span>
      {says && <q class="says">{says}</q>}
      {toMove && !says && <span class="to-move">{computer ? t("thinking") : t("to-move")}</span>}
      {children}
    </div>
  );
}
