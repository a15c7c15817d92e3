import type { Failure } from "../api/types";
import { t } from "../base/words";
import { Field, Select } from "../ui/Field";

export type Tags = Record<string, string>;

/** As much of a name as lists show. */
const LONGEST = 120;
/** As in the date `1858.??.??`. */
const UNKNOWN_END = /(\.\?\?)+$/;
const RESULTS = { "*": "none", "1-0": "white", "0-1": "black", "1/2-1/2": "draw" };

interface TagFieldsProps {
  tags: Tags;
  onChange(changed: Tags): void;
  failure?: Failure | null;
}

/** What the head of a scoresheet asks for. */
export function TagFields({ tags, onChange, failure }: TagFieldsProps) {
  const field = (name: string, placeholder?: string) => (
    <Field
      label={t("library-tag", { name })}
      value={tags[name]?.replace(UNKNOWN_END, "") ?? ""}
      maxLength={LONGEST}
      placeholder={placeholder}
      fault={failure?.field === name ? failure.error : null}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  const results = Object.entries(RESULTS).map(([value, result]) => ({
    value,
    label: t("library-outcome", { result, score: "" }),
  }));
  return (
    <>
      <div class="pair">
        {field("White")}
        {field("Black")}
      </div>
      {field("Event")}
      <div class="pair">
        {field("Date", t("library-day-example"))}
        {field("Round")}
      </div>
      <Select
        label={t("library-result")}
        value={tags.Result ?? "*"}
        options={results}
        onChange={(value) => onChange({ Result: value })}
      />
    </>
  );
}

/** The tags that have a field. */
export const EDITED_TAGS = ["White", "Black", "Event", "Date", "Round", "Result"];
