import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Store, store, useStore } from "./store";

/** More than one, so that a quick reply does not cut off the move before it. */
const KEPT = 4;
/** Long enough for a dialog that is closing to be gone. */
const SETTLE_MS = 100;

type Log = Store<{ id: number; text: string }[]>;

const pageLog: Log = store([]);
/** An open dialog hides all that is behind it from a screen reader, so each has a log of its own. The top one is last. */
let dialogLogs: Log[] = [];
const waiting: string[] = [];
let count = 0;

function deliver(): void {
  const log = dialogLogs.at(-1) ?? pageLog;
  const added = waiting.splice(0).map((text) => ({ id: count++, text }));
  log.set([...log.get().slice(1 - KEPT), ...added]);
}

/** Tells a screen reader, also if it is the same as last time. */
export function announce(...sentences: (string | false | null | undefined)[]): void {
  const text = [...new Set(sentences.filter(Boolean))].join(" ");
  if (!text || waiting.push(text) > 1) return;
  if (dialogLogs.length > 0) setTimeout(deliver, SETTLE_MS);
  else deliver();
}

/** Announces the text whenever it becomes a different one. */
export function useAnnouncement(text: string | false | null | undefined): void {
  useEffect(() => announce(text), [text]);
}

export function Announcer({ log = pageLog }: { log?: Log }) {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {useStore(log).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

export function DialogAnnouncer() {
  const [log] = useState<Log>(() => store([]));
  useLayoutEffect(() => {
    dialogLogs.push(log);
    return () => {
      dialogLogs = dialogLogs.filter((other) => other !== log);
    };
  }, []);
  return <Announcer log={log} />;
}
