import { GraduationCap } from "lucide";
import type { Rules, RuleText } from "../api/types";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { ButtonLink } from "../ui/links";
import { ReadAloud } from "../ui/ReadAloud";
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
          <ButtonLink to={pages.lesson(rule.lesson)} icon={GraduationCap} label={t("rulebook-practise")} />
        )}
      </div>
    </div>
  );
}
