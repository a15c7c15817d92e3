import { CircleAlert } from "lucide";
import type { InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { isAnswering } from "../api/client";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { Icon } from "./Icon";

type Limits = Pick<InputHTMLAttributes, "placeholder" | "maxLength" | "min" | "max" | "step" | "required">;

interface FieldProps extends Limits, Pick<InputHTMLAttributes<HTMLInputElement>, "onPaste" | "onKeyDown"> {
  label: string;
  value: string;
  onChange(value: string): void;
  numeric?: boolean;
  /** For text that is copied, or pasted over, as a whole. */
  selectOnFocus?: boolean;
  hint?: string;
  fault?: string | null;
}

export function Field({ label, value, onChange, numeric, selectOnFocus, hint, fault, ...limits }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(numeric ? { type: "number", inputMode: "decimal" } : { type: "text" })}
        value={value}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={Boolean(fault)}
        aria-describedby={`${id}-note`}
        onInput={(event) => onChange(event.currentTarget.value)}
        onFocus={(event) => selectOnFocus && event.currentTarget.select()}
        {...limits}
      />
      <div id={`${id}-note`}>{fault ? <Fault text={fault} /> : hint && <small>{hint}</small>}</div>
    </div>
  );
}

const reveal = (element: HTMLElement | null) => {
  element?.scrollIntoView({ block: "nearest" });
};

export function Fault({ text }: { text: string | null | undefined }) {
  const isBack = useStore(isAnswering) && text === t("unreachable");
  if (!text || isBack) return null;
  return (
    <p key={text} class="fault" role="alert" ref={reveal}>
      <Icon shape={CircleAlert} />
      {text}
    </p>
  );
}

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
      <select id={id} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map((option) => (
          <option key={option.value} selected={option.value === value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
