import { Check } from "lucide";
import { useState } from "preact/hooks";
import type { Failure, WrittenSheet } from "../api/types";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { SIDES } from "../board/squares";
import { TagFields } from "../library/TagFields";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { TextArea } from "../ui/TextArea";
import { useTask } from "../ui/useTask";
import { sheetCalls } from "./calls";
import { type Draft, draft } from "./draft";

/** The head of the sheet. */
export function NamesDialog({ failure, onClose }: { failure: Failure | null; onClose(): void }) {
  const now = useStore(draft);
  const sides = SIDES.map((side) => ({
    value: side,
    label: t("side", { side }),
    art: <i data-piece={`${side} king`} />,
  }));
  return (
    <Dialog
      title={t("scoresheet-names-title")}
      onClose={onClose}
      submit={{ icon: Check, label: t("scoresheet-done"), onSubmit: onClose }}
    >
      <TagFields
        tags={now.tags}
        failure={failure}
        onChange={(more) => draft.set({ ...now, tags: { ...now.tags, ...more } })}
      />
      <Choice<Draft["side"]>
        legend={t("library-which-side")}
        layout="threes"
        value={now.side}
        options={[...sides, { value: "", label: t("library-neither-side") }]}
        onChange={(side) => draft.set({ ...now, side })}
      />
    </Dialog>
  );
}

export function TextDialog({ onRead, onClose }: { onRead(sheet: WrittenSheet): void; onClose(): void }) {
  const [text, setText] = useState("");
  const { fault, run } = useTask();
  const onSubmit = () => run(() => sheetCalls.read(new File([text], "")), onRead);
  return (
    <Dialog
      title={t("scoresheet-text-title")}
      onClose={onClose}
      submit={{ icon: Check, label: t("scoresheet-text-take"), onSubmit }}
    >
      <p>{t("scoresheet-text-explained")}</p>
      <TextArea label={t("moves")} rows={8} placeholder={t("library-paste-example")} value={text} onChange={setText} />
      <Fault text={fault} />
    </Dialog>
  );
}
