import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { Link } from "../shell/router";
import { language } from "../shell/words";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";

interface SelectProps<T> {
  label: string;
  value: T;
  options: { value: T; label: string }[];
  onChange(value: T): void;
}

/** For more choices than tiles have room for. */
export function Select<T>({ label, value, options, onChange }: SelectProps<T>) {
  const id = useId();
  const choose = (index: number) => {
    const option = options[index];
    if (option) onChange(option.value);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} class="tourney-select" onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map((option) => (
          <option key={option.value} selected={option.value === value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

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

export function ButtonLink({ to, icon, label }: { to: string; icon: IconNode; label: string }) {
  return (
    <Link to={to} class="button">
      <Icon shape={icon} />
      {label}
    </Link>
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
  new Date(milliseconds).toLocaleDateString(language.get(), { dateStyle: "medium" });
