import { Notice } from "../shell/Notice";
import { t } from "../shell/words";

export function HostOnly() {
  return <Notice title={t("host-only")} text={t("host-only-explained")} />;
}
