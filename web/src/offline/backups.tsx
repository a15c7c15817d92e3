import { ArchiveRestore, Download } from "lucide";
import { useRef, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import { ask, faultOf, restart } from "../api/transport/application";
import { saveFile } from "../api/transport/files";
import { downloadFault } from "../api/transport/worker";
import { store } from "../base/store";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";

/** It is held in memory whole, more than once. */
const BACKUP_MEGABYTES = 500;

/** What came of a restore. It outlives the screen, which is drawn anew from the new store. */
export const restoreNews = store<string | null>(null);

async function saveBackup(): Promise<void> {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0"));
  saveFile(new Blob([await ask("backup")], { type: "application/octet-stream" }), `touchmove-${day.join("-")}.db`);
}

function whyNot(thrown: unknown): string {
  const fault = faultOf(thrown);
  if (fault === "damaged") return t("app-restore-damaged");
  if (fault === "newer") return t("app-restore-newer");
  return fault === "full" ? t("app-restore-full") : t("app-restore-failed");
}

async function restore(file: File): Promise<Reply<null>> {
  const isTooLarge = file.size > BACKUP_MEGABYTES * 1e6;
  const error = isTooLarge
    ? t("app-file-too-large", { most: BACKUP_MEGABYTES })
    : await ask("prepareRestore", file).then(() => null, whyNot);
  if (error) return { ok: false, status: 400, failure: { error } };
  restoreNews.set(await ask("finishRestore").then(() => t("app-restored"), whyNot));
  restart();
  return { ok: true, value: null };
}

export function BackupButton() {
  const save = () => saveBackup().catch(() => downloadFault.set(t("app-backup-failed")));
  return <Button icon={Download} label={t("app-backup")} onClick={save} />;
}

export function RestoreButton() {
  const chooser = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File | null>(null);
  const close = () => setFile(null);
  function onChosen(input: HTMLInputElement) {
    setFile(input.files?.[0] ?? null);
    input.value = "";
  }
  return (
    <>
      <Button icon={ArchiveRestore} label={t("app-restore")} onClick={() => chooser.current?.click()} />
      <input ref={chooser} type="file" hidden onChange={(event) => onChosen(event.currentTarget)} />
      {file && (
        <Confirm
          title={t("app-restore")}
          text={t("app-restore-explained", { file: file.name })}
          yes={t("app-restore-yes")}
          task={() => restore(file)}
          onDone={close}
          onClose={close}
        />
      )}
    </>
  );
}
