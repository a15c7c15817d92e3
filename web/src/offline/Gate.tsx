import { Play, RotateCw } from "lucide";
import type { ComponentChildren } from "preact";
import { type Condition, condition, goOnInMemory, takeOver } from "../api/transport/application";
import { downloadFault } from "../api/transport/worker";
import { type Store, useStore } from "../base/store";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { BackupButton, RestoreButton, restoreNews } from "./backups";
import { UpdateCard } from "./ThisDevice";

function obstacle(now: Exclude<Condition, "open">): [title: string, text: string, actions?: ComponentChildren] {
  const retry = <Button icon={RotateCw} label={t("section-retry")} onClick={() => location.reload()} />;
  switch (now) {
    case "starting":
      return ["Touchmove", t("app-starting")];
    case "elsewhere":
      return [
        t("app-elsewhere"),
        t("app-elsewhere-text"),
        <Button icon={Play} look="primary" label={t("app-take-over")} onClick={takeOver} />,
      ];
    case "busy":
      return [t("app-elsewhere"), t("app-busy-text"), retry];
    case "unsupported":
      return [t("app-failed"), t("app-unsupported-text")];
    case "refused":
      return [
        t("app-refused"),
        t("app-refused-text"),
        <Button icon={Play} label={t("app-in-memory")} onClick={goOnInMemory} />,
      ];
    case "full":
      return [t("app-full"), t("app-full-text"), retry];
    case "newer":
      return [t("app-failed"), t("app-newer-text"), <BackupButton />];
    case "damaged":
      return [t("app-failed"), t("app-damaged-text"), <RestoreButton />];
    case "failed":
      return [t("app-failed"), t("app-failed-text"), retry];
  }
}

function Obstacle({ now }: { now: Exclude<Condition, "open"> }) {
  const [title, text, actions] = obstacle(now);
  const mayUpdate = now === "newer" || now === "damaged" || now === "failed";
  return (
    <main class="notice" data-condition={now}>
      <span class="avatar">
        <i data-piece="white knight" />
      </span>
      <h1 tabIndex={-1}>{title}</h1>
      <p role="status">{text}</p>
      {actions}
      {mayUpdate && <UpdateCard />}
    </main>
  );
}

function News({ title, news }: { title: string; news: Store<string | null> }) {
  const text = useStore(news);
  if (!text) return null;
  return (
    <Dialog title={title} onClose={() => news.set(null)}>
      <p>{text}</p>
    </Dialog>
  );
}

/** Shows the page while the store is open in this tab, and otherwise why it is not. */
export function Gate({ children }: { children: ComponentChildren }) {
  const now = useStore(condition);
  return (
    <>
      {now === "open" ? children : <Obstacle now={now} />}
      <News title={t("app-restore")} news={restoreNews} />
      <News title={t("app-no-file")} news={downloadFault} />
    </>
  );
}
