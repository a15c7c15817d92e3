import { ChevronDown, TabletSmartphone, WifiOff } from "lucide";
import type { Tablets } from "../api/types";
import { t } from "../base/words";
import { type Action, Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Fault } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";
import { changeTablets } from "./tablets";

type Run = ReturnType<typeof useTask>["run"];

export function switchAction({ may_join: mayJoin }: Tablets, run: Run): Action {
  const onClick = () => run(() => changeTablets({ may_join: !mayJoin }));
  return mayJoin
    ? { icon: WifiOff, label: t("tablets-off"), onClick }
    : { icon: TabletSmartphone, label: t("tablets-on"), look: "primary", onClick };
}

function Help({ tablets, run }: { tablets: Tablets; run: Run }) {
  const options = tablets.addresses.map(({ origin, network }) => ({
    value: origin,
    label: new URL(origin).hostname,
    text: network,
  }));
  const choose = (chosen: string) => run(() => changeTablets({ chosen }));
  return (
    <details>
      <summary>
        {t("tablets-help")}
        <Icon shape={ChevronDown} />
      </summary>
      {options.length > 1 && (
        <Choice legend={t("tablets-address")} layout="list" options={options} value={tablets.chosen} onChange={choose}>
          <p>{t("tablets-address-explained")}</p>
        </Choice>
      )}
      <ul>
        <li>{t("tablets-help-mobile")}</li>
        <li>{t("tablets-help-firewall")}</li>
        <li>{t("tablets-help-guest")}</li>
      </ul>
    </details>
  );
}

/** The button that lets tablets join or shuts them out, and what to do if one cannot get in. */
export function TabletsSwitch({ tablets }: { tablets: Tablets }) {
  const { fault, run } = useTask();
  return (
    <div class="tablets-switch">
      <Button {...switchAction(tablets, run)} />
      <Fault text={fault} />
      {!tablets.may_join && <small>{t("tablets-on-explained")}</small>}
      {tablets.chosen && <Help tablets={tablets} run={run} />}
    </div>
  );
}
