import { Check } from "lucide";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { t } from "../shell/words";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { pastedWhole, refereeChess960, setupFen } from "./setup";

/** Board, turn, castling rights and en passant square. */
const FIELDS_WITH_RIGHTS = 4;

export function FenDialog({ onClose }: { onClose(): void }) {
  const [text, setText] = useState(setupFen.get());
  const [fault, setFault] = useState<string | null>(null);
  async function onSubmit() {
    const reply = await api.ask({ fen: text.trim(), chess960: refereeChess960.get() });
    if (!reply.ok) return setFault(reply.failure.error);
    pastedWhole.set(text.trim().split(/\s+/).length >= FIELDS_WITH_RIGHTS);
    setupFen.set(reply.value.fen);
    onClose();
  }
  return (
    <Dialog title={t("fen-title")} onClose={onClose} submit={{ icon: Check, label: t("fen-use"), onSubmit }}>
      <Field label={t("fen-label")} hint={t("fen-hint")} value={text} onChange={setText} fault={fault} selectOnFocus />
    </Dialog>
  );
}
