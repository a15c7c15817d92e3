import { ChevronDown } from "lucide";
import { useState } from "preact/hooks";
import type { Query } from "../api/transport/transport";
import type { Failure } from "../api/types";
import { t } from "../base/words";
import { Field, Select } from "../ui/Field";
import { Icon } from "../ui/Icon";

import type { Search } from "./state";

const PERSONAL_RESULTS = ["won", "lost"];

export const queryOf = (search: Search): Query =>
  Object.fromEntries(Object.entries(search).filter(([, value]) => value.trim()));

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
  // Of two players, the one who is named first has won or lost.
  const player = search.player.trim().split(/[\s,]/)[0] ?? "";
  const personal = [
    { value: "won", label: t("library-won", { player }) },
    { value: "lost", label: t("library-lost", { player }) },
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
          <Field label={t("library-opening")} placeholder={t("library-opening-example")} {...typed("opening")} />
          <Field label={t("library-event")} placeholder={t("library-event-example")} {...typed("event")} />
          <Field
            label={t("library-position")}
            placeholder={t("library-position-example")}
            selectOnFocus
            {...typed("position")}
          />
          <Field label={t("library-from")} placeholder={t("library-date-example")} {...typed("from")} />
          <Field label={t("library-to")} placeholder={t("library-date-example")} {...typed("to")} />
          <Select
            label={t("library-result")}
            options={[
              { value: "", label: t("library-any") },
              ...(search.player.trim() ? personal : []),
              { value: "1-0", label: t("library-outcome", { result: "white" }) },
              { value: "0-1", label: t("library-outcome", { result: "black" }) },
              { value: "1/2-1/2", label: t("library-outcome", { result: "draw" }) },
              { value: "*", label: t("library-outcome", { result: "none" }) },
            ]}
            {...part("result")}
          />
          <Select
            label={t("library-source")}
            options={[
              { value: "", label: t("library-any") },
              { value: "played", label: t("library-played") },
              { value: "imported", label: t("library-imported") },
            ]}
            {...part("source")}
          />
          <Select
            label={t("library-order")}
            options={[
              { value: "added", label: t("library-order-added") },
              { value: "newest", label: t("library-order-newest") },
              { value: "oldest", label: t("library-order-oldest") },
            ]}
            {...part("order")}
          />
        </div>
      </details>
    </search>
  );
}
