import { useEffect } from "preact/hooks";
// Two seconds of black and silence:
// ffmpeg -f lavfi -i color=s=16x16:r=2 -f lavfi -i anullsrc=r=8000:cl=mono -t 2 -profile:v baseline silence.mp4
// It is bundled as a data address, since Safari plays a file only from a server that sends byte ranges.
import silence from "./silence.mp4";

const REWIND_AFTER_SECONDS = 1;

function holdWakeLock(signal: AbortSignal): void {
  let held: WakeLockSentinel | null = null;
  const request = async () => {
    if (document.hidden || held?.released === false) return;
    const lock = await navigator.wakeLock.request("screen").catch(() => null);
    held = lock;
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  // The lock is lost whenever the page is hidden.
  document.addEventListener("visibilitychange", request, { signal });
  // Safari grants it only after a tap.
  addEventListener("pointerup", request, { signal });
  request();
}

/** Plain HTTP has no wake lock, but no phone sleeps during a film. A muted one, or one set to loop, may not count. */
function playSilentFilm(signal: AbortSignal): void {
  const video = Object.assign(document.createElement("video"), { src: silence, playsInline: true });
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > REWIND_AFTER_SECONDS) video.currentTime = 0;
  });
  const start = () => video.play().catch(() => {});
  addEventListener("pointerup", start, { signal });
  signal.addEventListener("abort", () => video.pause());
  start();
}

export function useAwakeScreen(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    const control = new AbortController();
    (navigator.wakeLock ? holdWakeLock : playSilentFilm)(control.signal);
    return () => control.abort();
  }, [wanted]);
}
