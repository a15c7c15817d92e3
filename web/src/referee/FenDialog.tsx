import { Check } from "lucide";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { t } from "../shell/words";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { setupFen } from "./setup";

export function FenDialog({ onClose }: { onClose(): void }) {
  const [text, setText] = useState(setupFen.get());
  const [fault, setFault] = useState<string | null>(null);
  async function onSubmit() {
    const reply = await api.ask({ fen: text.trim() });
    if (!reply.ok) return setFault(reply.failure.error);
    setupFen.set(reply.value.fen);
    onClose();
  }
  return (
    <Dialog title={t("fen-title")} onClose={onClose} submit={{ icon: Check, label: t("fen-use"), onSubmit }}>
      <Field label={t("fen-label")} hint={t("fen-hint")} value={text} onChange={setText} fault={fault} selectOnFocus />
    </Dialog>
  );
}
