import { GraduationCap } from "lucide";
import type { Rules, RuleText } from "../api/types";
import { ReadAloud } from "../ask/ReadAloud";
import { Link } from "../shell/router";
import { t } from "../shell/words";
import { Icon } from "../ui/Icon";
import { RuleBoard } from "./RuleBoard";

/** One rule: its words, its diagram, and the way to its lesson. */
export function RuleView({ rule, rules }: { rule: RuleText; rules: Rules }) {
  return (
    <div class="rule">
      <div class="rule-words">
        <ReadAloud text={[rule.title, ...rule.paragraphs].join("\n")} />
        {rule.paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      <RuleBoard key={rule.id} rule={rule} rules={rules} />
      <div class="rule-more">
        <small>{t("rulebook-try-wrong")}</small>
        {rule.lesson && (
          <Link to={`/learn/${rule.lesson}`} class="button">
            <Icon shape={GraduationCap} />
            {t("rulebook-practise")}
          </Link>
        )}
      </div>
    </div>
  );
}
