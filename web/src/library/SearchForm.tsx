import { ChevronDown } from "lucide";
import { useId, useState } from "preact/hooks";
import type { Failure } from "../api/types";
import { t } from "../shell/words";
import { Field } from "../ui/Field";
import { Icon } from "../ui/Icon";
import type { Query } from "./calls";
import type { Search } from "./state";

const PERSONAL_RESULTS = ["won", "lost"];

export const queryOf = (search: Search): Query =>
  Object.fromEntries(Object.entries(search).filter(([, value]) => value.trim()));

interface SelectProps {
  label: string;
  value: string;
  options: [value: string, label: string][];
  onChange(value: string): void;
}

function Select({ label, value, options, onChange }: SelectProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SearchFormProps {
  search: Search;
  failure: Failure | null;
  onChange(search: Search): void;
}

export function SearchForm({ search, failure, onChange }: SearchFormProps) {
  const isNarrowed = Object.keys(queryOf({ ...search, player: "", order: "" })).length > 0;
  const [unfolded, setUnfolded] = useState(isNarrowed || matchMedia("(min-width: 720px)").matches);
  function change(next: Search) {
    const isNobodys = !next.player.trim() && PERSONAL_RESULTS.includes(next.result);
    onChange(isNobodys ? { ...next, result: "" } : next);
  }
  const part = (name: keyof Search) => ({
    value: search[name],
    onChange: (value: string) => change({ ...search, [name]: value }),
  });
  const typed = (name: keyof Search) => ({ ...part(name), fault: failure?.field === name ? failure.error : null });
  const personal: SelectProps["options"] = [
    ["won", t("library-won", { player: search.player })],
    ["lost", t("library-lost", { player: search.player })],
  ];
  return (
    <search class="library-search">
      <Field
        label={t("library-player")}
        placeholder={t("library-player-example")}
        maxLength={80}
        {...typed("player")}
      />
      <details open={unfolded} onToggle={(event) => setUnfolded(event.currentTarget.open)}>
        <summary>
          {t("library-filters")}
          <Icon shape={ChevronDown} />
        </summary>
        <div>
          <Field label={t("library-from")} placeholder={t("library-date-example")} {...typed("from")} />
          <Field label={t("library-to")} placeholder={t("library-date-example")} {...typed("to")} />
          <Select
            label={t("library-result")}
            options={[
              ["", t("library-any")],
              ...(search.player.trim() ? personal : []),
              ["1-0", t("library-outcome", { result: "white" })],
              ["0-1", t("library-outcome", { result: "black" })],
              ["1/2-1/2", t("library-outcome", { result: "draw" })],
              ["*", t("library-outcome", { result: "none" })],
            ]}
            {...part("result")}
          />
          <Select
            label={t("library-source")}
            options={[
              ["", t("library-any")],
              ["played", t("library-played")],
              ["imported", t("library-imported")],
            ]}
            {...part("source")}
          />
          <Select
            label={t("library-order")}
            options={[
              ["added", t("library-order-added")],
              ["newest", t("library-order-newest")],
              ["oldest", t("library-order-oldest")],
            ]}
            {...part("order")}
          />
        </div>
      </details>
    </search>
  );
}
