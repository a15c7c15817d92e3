import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { locale } from "../base/words";
import { Button } from "../ui/Button";

export function FileButton({ icon, label, onFile }: { icon: IconNode; label: string; onFile(file: File): void }) {
  const input = useRef<HTMLInputElement>(null);
  function chosen({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // Or the same file could not be chosen again once it is mended.
    currentTarget.value = "";
  }
  return (
    <>
      <Button icon={icon} label={label} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={chosen} />
    </>
  );
}

/** For a table or a list that may have to be scrolled, also by keyboard. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: in Safari the keyboard cannot scroll it otherwise
    <section class="tourney-scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export const day = (milliseconds: number) =>
  new Date(milliseconds).toLocaleDateString(locale(), { dateStyle: "medium" });
