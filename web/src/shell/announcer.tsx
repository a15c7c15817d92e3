import { useEffect } from "preact/hooks";
import { store, useStore } from "./store";

/** More than one, so that a quick reply does not cut off the move before it. */
const KEPT = 4;

const announcements = store<{ id: number; text: string }[]>([]);
let count = 0;

/** Tells a screen reader, also if it is the same as last time. */
export function announce(...sentences: (string | false | null | undefined)[]): void {
  const text = [...new Set(sentences.filter(Boolean))].join(" ");
  if (text) announcements.set([...announcements.get(), { id: count++, text }].slice(-KEPT));
}

/** Announces the text whenever it becomes a different one. */
export function useAnnouncement(text: string | false | null | undefined): void {
  useEffect(() => announce(text), [text]);
}

export function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {useStore(announcements).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
