// Opens a rule over any screen. This much of the rulebook is part of the first load.

import { useEffect } from "preact/hooks";
import type { Rules } from "../api/types";
import { overlay } from "../shell/overlay";

const open = overlay<{ rule: string; rules: Rules | null }>(["rulebook"], () => import("./RuleDialog"));
let inPlay: Rules | null = null;

export const openRule = (rule: string) => open({ rule, rules: inPlay });

/** While this screen is shown, a rule that is opened from it follows this rule set, and not the reader's own. */
export function useRulesInPlay(rules: Rules): void {
  useEffect(() => {
    inPlay = rules;
    return () => {
      inPlay = null;
    };
  }, [rules]);
}
