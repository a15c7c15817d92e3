import type { Rules } from "../api/types";
import { t } from "../base/words";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { chosenRules, onScreen, useRulebook } from "./book";
import { RuleView } from "./RuleView";

export default function RuleDialog(props: { rule: string; rules: Rules | null; onClose(): void }) {
  const rules = props.rules ?? chosenRules.get();
  const book = useRulebook(rules);
  if (!book) return null;
  const rule = book.ok ? onScreen(book.value).find(({ id }) => id === props.rule) : null;
  // The key makes a rule that is opened from another one a new dialog, which takes the focus and is announced.
  return (
    <Dialog key={rule?.id} title={rule?.title ?? t("rulebook-title")} onClose={props.onClose}>
      {rule ? (
        <RuleView rule={rule} rules={rules} />
      ) : (
        <Fault text={book.ok ? t("rulebook-no-rule") : book.failure.error} />
      )}
    </Dialog>
  );
}
