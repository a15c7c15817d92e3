import { Hourglass, Pause } from "lucide";
import type { ClockView, Side } from "../api/types";
import { t } from "../base/words";
import { Icon } from "../ui/Icon";
import { countDown, formatTime } from "./time";
import { useLowWarning, useTicking } from "./useTicking";

interface RunningClockProps {
  clock: ClockView;
  side: Side;
  player: string;
  /** When `clock` came, by `performance.now()`. */
  receivedAt: number;
  connected: boolean;
  /** Whether to sound when the time gets low. */
  warns?: boolean;
}

/** Counts down from what the server last said. Only the server lets a flag fall. */
export function RunningClock({ clock, side, player, receivedAt, connected, warns = false }: RunningClockProps) {
  const running = clock.running === side;
  const sent = { leftMs: clock.left_ms[side], delayMs: running ? clock.delay_ms : 0 };
  const { leftMs, delayMs } = countDown(sent, running ? performance.now() - receivedAt : 0);
  const low = leftMs < clock.low_ms[side];
  useTicking(running && connected);
  useLowWarning(low && running && connected && warns, player);
  // Without the server nobody knows: its clock runs on if the network failed, and stands if it is down itself.
  const unknown = running && !connected;
  return (
    <span
      class="time"
      role="timer"
      aria-label={t("time-of", { player })}
      data-running={running || undefined}
      data-low={(low && !unknown) || undefined}
    >
      {clock.paused ? <Icon shape={Pause} /> : low && !unknown && <Icon shape={Hourglass} />}
      {delayMs > 0 && <small>{t("time-plus-seconds", { seconds: Math.ceil(delayMs / 1000) })}</small>}
      {unknown ? "–:––" : formatTime(leftMs)}
    </span>
  );
}
