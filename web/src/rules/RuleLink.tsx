import { BookOpen } from "lucide";
import { useEffect } from "preact/hooks";
import type { Rules } from "../api/types";
import { overlay } from "../shell/overlay";
import { isPlainClick } from "../shell/router";
import { t } from "../shell/words";
import { Icon } from "../ui/Icon";

const open = overlay<{ rule: string; rules: Rules | null }>(["rulebook"], () => import("./RuleDialog"));
let inPlay: Rules | null = null;

/** While this screen is shown, a rule that is opened from it follows this rule set, and not the reader's own. */
export function useRulesInPlay(rules: Rules): void {
  useEffect(() => {
    inPlay = rules;
    return () => {
      inPlay = null;
    };
  }, [rules]);
}

/** Opens a rule over the screen, so that a game stays just as it is. */
export function RuleLink({ rule, label = t("see-rule") }: { rule: string; label?: string }) {
  function follow(event: MouseEvent) {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    open({ rule, rules: inPlay });
  }
  // The style sheet shows the label, so it is no part of the sentence that it follows.
  return (
    <a class="rule-link" href={`/rules/${rule}`} aria-label={label} aria-haspopup="dialog" onClick={follow}>
      <Icon shape={BookOpen} />
    </a>
  );
}
