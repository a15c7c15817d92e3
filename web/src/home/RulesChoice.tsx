import type { Options, Rules } from "../api/types";
import { t } from "../shell/words";
import { Choice } from "../ui/Choice";

export function RulesChoice({ options, ...choice }: { options: Options; value: Rules; onChange(rules: Rules): void }) {
  const ruleSets = options.rule_sets.map(({ rules, label, text }) => ({ value: rules, label, text }));
  return <Choice legend={t("rules")} layout="list" options={ruleSets} {...choice} />;
}
