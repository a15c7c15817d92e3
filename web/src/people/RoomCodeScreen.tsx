import { DoorOpen } from "lucide";
import { useState } from "preact/hooks";
import { focusHeading, useTitle } from "../base/router";
import { t } from "../base/words";
import { Field } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";
import { peopleCalls } from "./calls";
import { changeRoom } from "./room";

/** Stands in for any screen on a device that has not been let in. */
export function RoomCodeScreen() {
  const [code, setCode] = useState("");
  const { fault, run } = useTask();
  useTitle(t("room-code"));
  function onSubmit(event: Event) {
    event.preventDefault();
    run(() => changeRoom(peopleCalls.enter(code)), focusHeading);
  }
  return (
    <main class="notice">
      <span class="avatar">
        <i data-piece="white knight" />
      </span>
      <h1 tabIndex={-1}>{t("room-code-title")}</h1>
      <p>{t("room-code-explained")}</p>
      <form class="stack room-code-form" onSubmit={onSubmit}>
        <Field label={t("room-code")} value={code} onChange={setCode} maxLength={20} required fault={fault} />
        <button type="submit" class="button" data-look="primary">
          <Icon shape={DoorOpen} />
          {t("room-code-enter")}
        </button>
      </form>
    </main>
  );
}
