import { Hourglass, Pause } from "lucide";
import type { ClockView, Side } from "../api/types";
import { countDown, formatTime } from "../clock/time";
import { useLowWarning, useTicking } from "../clock/useTicking";
import { t } from "../shell/words";
import { Icon } from "../ui/Icon";
import type { Game } from "./useGame";

/** Counts down from the last view. Only the server lets a flag fall. */
export function GameClock({ game, clock, side }: { game: Game; clock: ClockView; side: Side }) {
  const running = clock.running === side;
  const sent = { leftMs: clock.left_ms[side], delayMs: running ? clock.delay_ms : 0 };
  // Time while the server is away is charged to no one.
  const ticking = running && game.connected;
  const { leftMs, delayMs } = countDown(sent, ticking ? performance.now() - game.receivedAt : 0);
  const low = leftMs < clock.low_ms[side];
  const player = game.view.players[side].label;
  useTicking(ticking);
  useLowWarning(low && running && game.sides.includes(side), player);
  return (
    <span
      class="time"
      role="timer"
      aria-label={t("time-of", { player })}
      data-running={running || undefined}
      data-low={low || undefined}
    >
      {clock.paused ? <Icon shape={Pause} /> : low && <Icon shape={Hourglass} />}
      {delayMs > 0 && <small>{t("time-plus-seconds", { seconds: Math.ceil(delayMs / 1000) })}</small>}
      {formatTime(leftMs)}
    </span>
  );
}
