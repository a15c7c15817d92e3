import { ArrowRight } from "lucide";
import { dropFragment, navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Notice } from "../shell/Notice";
import { Button } from "../ui/Button";
import { Fault } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { peopleCalls } from "./calls";
import { changeRoom } from "./room";

/** The pass works once, so it waits for a tap: a scanner's preview of the link must not use it up. */
export function ArriveScreen() {
  const { fault, run } = useTask();
  const arrive = () =>
    run(
      () => changeRoom(peopleCalls.arrive(location.hash.slice(1))),
      () => {
        dropFragment();
        navigate(pages.home());
      },
    );
  return (
    <Notice title={t("arrive-title")} text={t("arrive-explained")}>
      <Fault text={fault} />
      <Button icon={ArrowRight} look="primary" label={t("arrive")} onClick={arrive} />
    </Notice>
  );
}
