import { Check, type IconNode, Info, Sparkles } from "lucide";
import { isInMemory } from "../api/transport/application";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { CardButton } from "../ui/Card";
import { Icon } from "../ui/Icon";
import { BackupButton, RestoreButton } from "./backups";
import { applyUpdate, isPersistent, update, worksOffline } from "./installation";

function Fact({ icon, text }: { icon: IconNode; text: string }) {
  return (
    <p class={icon === Info ? "suggestion" : "device-fact"}>
      <Icon shape={icon} />
      {text}
    </p>
  );
}

/** No screen with a game has this, so no update comes in the middle of one. */
export function UpdateCard() {
  if (!useStore(update)) return null;
  return <CardButton icon={Sparkles} title={t("app-update")} text={t("app-update-text")} onClick={applyUpdate} />;
}

export function UnsavedWarning() {
  return useStore(isInMemory) ? <Fact icon={Info} text={t("app-unsaved")} /> : null;
}

/** How safe the games are here, and backups. */
export function ThisDevice() {
  const offline = useStore(worksOffline);
  const isSaved = !useStore(isInMemory);
  const isSafe = useStore(isPersistent);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return (
    <section class="shelf this-device">
      <h2>{t("app-device")}</h2>
      {offline === "yes" && <Fact icon={Check} text={isInstalled ? t("app-ready") : t("app-ready-to-add")} />}
      {offline === "no" && <Fact icon={Info} text={t("app-needs-network")} />}
      {isSaved && <Fact icon={isSafe ? Check : Info} text={isSafe ? t("app-kept") : t("app-may-clear")} />}
      <div class="device-buttons">
        <BackupButton />
        {isSaved && <RestoreButton />}
      </div>
    </section>
  );
}
