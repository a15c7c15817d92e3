import type { ClockRequest, Side } from "../api/types";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import { Choice, type Option, Switch } from "../ui/Choice";
import { Field } from "../ui/Field";

/** The form's content. Numbers are kept as they were typed. */
export interface TimeDraft {
  /** `none`, `custom`, or minutes and increment such as `15+10`. */
  preset: string;
  minutes: string;
  otherMinutes: string;
  uneven: boolean;
  increment: string;
  delay: string;
}

export const NO_CLOCK: TimeDraft = {
  preset: "none",
  minutes: "10",
  otherMinutes: "10",
  uneven: false,
  increment: "0",
  delay: "0",
};

const PRESETS = ["1+0", "3+2", "5+0", "10+0", "15+10", "30+0"];
const MINUTES = { min: 0.05, max: 180, step: "any", required: true, numeric: true };
const SECONDS = { min: 0, max: 180, step: 1, numeric: true };

function readPreset(preset: string): { minutes: number; increment: number } {
  const [minutes = 0, increment = 0] = preset.split("+").map(Number);
  return { minutes, increment };
}

/** The time that the draft names, whether or not it asks for a clock. Uneven times name the `first` side's first. */
export function clockRequest(draft: TimeDraft, first: Side = "white"): ClockRequest {
  if (PRESETS.includes(draft.preset)) {
    const { minutes, increment } = readPreset(draft.preset);
    return { seconds: 60 * minutes, increment };
  }
  const seconds = (minutes: string) => Math.round(60 * Number(minutes));
  return {
    seconds: seconds(draft.minutes),
    increment: Number(draft.increment),
    delay: Number(draft.delay),
    [`${opposite(first)}_seconds`]: draft.uneven ? seconds(draft.otherMinutes) : undefined,
  };
}

/** The draft that leads to this clock again. */
export function timeDraft(clock: ClockRequest): TimeDraft {
  const minutes = clock.seconds / 60;
  const otherMinutes = (clock.black_seconds ?? clock.seconds) / 60;
  const increment = clock.increment ?? 0;
  const delay = clock.delay ?? 0;
  const uneven = minutes !== otherMinutes;
  const preset = PRESETS.find((known) => known === `${minutes}+${increment}` && !delay && !uneven) ?? "custom";
  return {
    preset,
    uneven,
    minutes: `${minutes}`,
    otherMinutes: `${otherMinutes}`,
    increment: `${increment}`,
    delay: `${delay}`,
  };
}

function presetOption(value: string): Option<string> {
  const { minutes, increment } = readPreset(value);
  const text = increment ? t("time-plus-seconds", { seconds: increment }) : undefined;
  return { value, label: t("time-minutes", { minutes }), text };
}

interface TimeChoiceProps {
  draft: TimeDraft;
  onChange(draft: TimeDraft): void;
  /** Whether playing without a clock is a choice. */
  optional?: boolean;
  /** Whether uneven times are for "you" and "the other", since the sides may not be known yet. */
  personal?: boolean;
  /** Whether the first move of each side is not timed. */
  startsLate?: boolean;
}

function CustomTime({ draft, onChange, personal }: TimeChoiceProps) {
  const [first, second] = personal ? [t("time-yours"), t("time-theirs")] : [t("time-white"), t("time-black")];
  const bind = (key: "minutes" | "otherMinutes" | "increment" | "delay") => ({
    value: draft[key],
    onChange: (value: string) => onChange({ ...draft, [key]: value }),
  });
  return (
    <div class="inset">
      <div class="pair">
        <Field label={draft.uneven ? first : t("time-each")} {...MINUTES} {...bind("minutes")} />
        {draft.uneven && <Field label={second} {...MINUTES} {...bind("otherMinutes")} />}
      </div>
      <Switch label={t("time-uneven")} on={draft.uneven} onChange={(uneven) => onChange({ ...draft, uneven })} />
      <div class="pair">
        <Field label={t("time-increment")} hint={t("time-increment-hint")} {...SECONDS} {...bind("increment")} />
        <Field label={t("time-delay")} hint={t("time-delay-hint")} {...SECONDS} {...bind("delay")} />
      </div>
    </div>
  );
}

export function TimeChoice({ draft, onChange, optional, personal, startsLate }: TimeChoiceProps) {
  const options = [
    optional ? { value: "none", label: t("time-none") } : null,
    ...PRESETS.map(presetOption),
    { value: "custom", label: t("time-custom") },
  ].filter((option) => option !== null);
  return (
    <Choice
      legend={t("time")}
      layout="fours"
      options={options}
      value={draft.preset}
      onChange={(preset) => onChange({ ...draft, preset })}
    >
      {draft.preset === "custom" && <CustomTime draft={draft} onChange={onChange} personal={personal} />}
      {PRESETS.includes(draft.preset) && <small>{t("time-explained", readPreset(draft.preset))}</small>}
      {startsLate && draft.preset !== "none" && <small>{t("time-starts-late")}</small>}
    </Choice>
  );
}
