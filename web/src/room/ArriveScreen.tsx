import { ArrowRight } from "lucide";
import { api } from "../api/client";
import { Notice } from "../shell/Notice";
import { dropFragment, navigate } from "../shell/router";
import { t } from "../shell/words";
import { Button } from "../ui/Button";
import { Fault } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { changeRoom } from "./room";

/** The pass works once, so it waits for a tap: a scanner's preview of the link must not use it up. */
export function ArriveScreen() {
  const { fault, run } = useTask();
  const arrive = () =>
    run(
      () => changeRoom(api.arrive(location.hash.slice(1))),
      () => {
        dropFragment();
        navigate("/");
      },
    );
  return (
    <Notice title={t("arrive-title")} text={t("arrive-explained")}>
      <Fault text={fault} />
      <Button icon={ArrowRight} look="primary" label={t("arrive")} onClick={arrive} />
    </Notice>
  );
}
