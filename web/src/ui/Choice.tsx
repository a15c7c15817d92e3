import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./Icon";

export interface Option<T> {
  value: T;
  label: string;
  /** A line under the label. */
  text?: string;
  art?: ComponentChildren;
}

interface ChoiceProps<T> {
  legend: string;
  options: Option<T>[];
  value: T;
  onChange(value: T): void;
  /** Side by side, in a grid, or one under the other. */
  layout?: "row" | "threes" | "fours" | "fives" | "list";
  hideLegend?: boolean;
  children?: ComponentChildren;
}

/** One of several, as radio buttons that look like tiles. */
export function Choice<T>({ legend, options, value, onChange, layout = "row", hideLegend, children }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLegend ? "unseen" : undefined}>{legend}</legend>
      <div class="options" data-layout={layout}>
        {options.map((option) => (
          <label key={option.value} class="option">
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span class="tile">
              {option.art}
              <b>{option.label}</b> {option.text && <small>{option.text}</small>}
            </span>
          </label>
        ))}
      </div>
      {children}
    </fieldset>
  );
}

interface SwitchProps {
  icon?: IconNode;
  label: string;
  text?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ icon, label, text, on, onChange }: SwitchProps) {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      {icon && <Icon shape={icon} />}
      <span>
        <b>{label}</b> {text && <small>{text}</small>}
      </span>
      <span class="knob" />
    </button>
  );
}
