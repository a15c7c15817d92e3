import { ClipboardPaste, FileUp, Import, Pencil, X } from "lucide";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { TextArea } from "../ui/TextArea";
import { Report } from "./Report";
import { importFiles, importing, importText, pasted } from "./state";

const isTyping = ({ target }: Event) => target instanceof Element && target.closest("input, textarea, dialog");

function take(data: DataTransfer | null): void {
  const text = data?.getData("text/plain");
  if (data?.files.length) importFiles([...data.files]);
  else if (text?.trim()) importText(text);
}

/** Takes what is dropped or pasted anywhere on the screen, and tells whether a file is held over it. */
function useDropAndPaste(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") take(event.dataTransfer);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, listening);
    addEventListener("paste", (event) => isTyping(event) || take(event.clipboardData), listening);
    return () => listening.abort();
  }, []);
  return isOver;
}

/** Opens with the line of the first fault selected, if there was one. */
function PasteDialog({ faultyLine, onClose }: { faultyLine?: number; onClose(): void }) {
  const text = useStore(pasted);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    box.current?.focus();
    if (!faultyLine) return;
    const lines = box.current?.value.split("\n").slice(0, faultyLine) ?? [];
    const end = lines.join("\n").length;
    box.current?.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  }, []);
  function onSubmit() {
    onClose();
    importText(text);
  }
  return (
    <Dialog title={t("library-paste")} onClose={onClose} submit={{ icon: Import, label: t("library-add"), onSubmit }}>
      <p>{t("library-paste-explained")}</p>
      <TextArea
        boxRef={box}
        label={t("library-paste-text")}
        rows={10}
        placeholder={t("library-paste-example")}
        value={text}
        onChange={pasted.set}
      />
    </Dialog>
  );
}

export function Importer() {
  const now = useStore(importing);
  const isOver = useDropAndPaste();
  const [pasting, setPasting] = useState(false);
  const section = useRef<HTMLElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const busy = now?.stage === "reading";
  const fault = now?.stage === "done" && now.wasPasted ? now.reports[0]?.notes.find((note) => note.refused) : undefined;
  // "Stop" and "Close" go away under the focus.
  const hadFocus = section.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) section.current?.querySelector("button")?.focus();
  });
  useEffect(() => {
    if (busy) section.current?.scrollIntoView({ block: "nearest" });
  }, [busy]);
  function onChosen(input: HTMLInputElement) {
    importFiles([...(input.files ?? [])]);
    // Or choosing the same file again would be no change.
    input.value = "";
  }
  return (
    <section ref={section} class="stack" aria-label={t("library-add-title")}>
      <div class="dropzone" data-over={isOver || undefined}>
        <span class="emblem">
          <Icon shape={Import} />
        </span>
        <p>
          <b>{isOver ? t("library-drop") : t("library-add-title")}</b> <span>{t("library-add-explained")}</span>
        </p>
        <div>
          <Button
            icon={FileUp}
            look="primary"
            label={t("library-choose")}
            unavailable={busy}
            onClick={() => chooser.current?.click()}
          />
          <Button
            icon={ClipboardPaste}
            label={t("library-paste")}
            unavailable={busy}
            onClick={() => setPasting(true)}
          />
        </div>
        <input ref={chooser} type="file" multiple hidden onChange={(event) => onChosen(event.currentTarget)} />
      </div>
      {now?.stage === "reading" && (
        <div class="inset reading">
          <label>
            {t("library-reading", { file: now.file })}
            <progress value={now.share} />
          </label>
          <Button icon={X} label={t("library-stop")} onClick={now.stop} />
        </div>
      )}
      {now?.stage === "done" && (
        <Report files={now.files} reports={now.reports} onClose={() => importing.set(null)}>
          {fault && <Button icon={Pencil} label={t("library-edit-text")} onClick={() => setPasting(true)} />}
        </Report>
      )}
      {pasting && <PasteDialog faultyLine={fault?.line} onClose={() => setPasting(false)} />}
    </section>
  );
}
