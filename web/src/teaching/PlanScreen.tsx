import { Check } from "lucide";
import { Link } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Diagram } from "../board/Board";
import { Icon } from "../ui/Icon";
import { type Classes, ClassPicker, useClassAtWork } from "./classes";
import { isSet, PLAN } from "./plan";

function Afternoons({ className }: { className?: string }) {
  const assignments = useClassAtWork(className)?.assignments;
  if (!assignments) return null;
  const wasSet = PLAN.map((afternoon) => isSet(afternoon, assignments, className));
  const next = wasSet.lastIndexOf(true) + 1;
  return (
    <ol class="plan">
      {PLAN.map(({ fen, lessons }, index) => (
        <li key={lessons[0]} data-next={index === next || undefined}>
          <Link to={pages.afternoon(index + 1)} class="card">
            <Diagram fen={fen} />
            <span>
              {t("plan-number", { n: index + 1 })} <b>{t("plan-name", { n: index + 1 })}</b>{" "}
              {index === next && <span class="plan-state">{t("plan-next")}</span>}
              {wasSet[index] && (
                <span class="plan-state">
                  <Icon shape={Check} /> {t("plan-was-set")}
                </span>
              )}
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}

/** All afternoons, and how far this class has come. */
export function PlanScreen(classes: Classes) {
  return (
    <>
      <div class="class-tools">
        <ClassPicker {...classes} />
        <p class="plan-intro">{t("plan-intro")}</p>
      </div>
      <Afternoons key={classes.className} className={classes.className} />
    </>
  );
}
