import { BookOpen } from "lucide";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { isPlainClick, navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Icon } from "../ui/Icon";

/** The rulebook has a desk of its own, so the desk cannot import it. `App` provides its way to open a rule. */
export const RuleOpener = createContext((rule: string) => navigate(pages.rule(rule)));

/** Opens a rule over the screen, so that a game stays just as it is. */
export function RuleLink({ rule }: { rule: string }) {
  const open = useContext(RuleOpener);
  function follow(event: MouseEvent) {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    open(rule);
  }
  // The style sheet shows the label, so it is no part of the sentence that it follows.
  return (
    <a class="rule-link" href={pages.rule(rule)} aria-label={t("see-rule")} aria-haspopup="dialog" onClick={follow}>
      <Icon shape={BookOpen} />
    </a>
  );
}
