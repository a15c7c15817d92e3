const TENTHS_BELOW_MS = 20_000;

const twoDigits = (value: number) => String(value).padStart(2, "0");

/** "1:05:00", "4:59", and with tenths near the end: "0:09.4". Only a fallen flag reads "0:00.0". */
export function formatTime(ms: number): string {
  const tenths = Math.ceil(Math.max(0, ms) / 100);
  const seconds = Math.floor(tenths / 10);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const whole = `${hours ? `${hours}:${twoDigits(minutes % 60)}` : minutes}:${twoDigits(seconds % 60)}`;
  return 100 * tenths < TENTHS_BELOW_MS ? `${whole}.${tenths % 10}` : whole;
}

export interface Reading {
  leftMs: number;
  delayMs: number;
}

/** A running clock some time later: the delay passes first. */
export function countDown({ leftMs, delayMs }: Reading, elapsedMs: number): Reading {
  const elapsed = Math.max(0, elapsedMs);
  return { leftMs: Math.max(0, leftMs - Math.max(0, elapsed - delayMs)), delayMs: Math.max(0, delayMs - elapsed) };
}
