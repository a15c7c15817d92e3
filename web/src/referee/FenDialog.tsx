import { Check } from "lucide";
import { useState } from "preact/hooks";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { mendFen } from "../board/mendFen";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { refereeCalls } from "./calls";
import { pastedWhole, refereeChess960, setupFen } from "./setup";

/** Board, turn, castling rights and en passant square. */
const FIELDS_WITH_RIGHTS = 4;

export function FenDialog({ onClose }: { onClose(): void }) {
  const [text, setText] = useState(setupFen.get());
  const [fault, setFault] = useState<string | null>(null);
  async function onSubmit() {
    const chess960 = refereeChess960.get();
    const { fen, warning } = await mendFen({ fen: text, chess960 });
    setText(fen);
    if (warning) return setFault(warning);
    const reply = await refereeCalls.ask({ fen, chess960 });
    if (!reply.ok) return setFault(reply.failure.error);
    pastedWhole.set(fen.split(/\s+/).length >= FIELDS_WITH_RIGHTS);
    setupFen.set(reply.value.fen);
    announce(t("setup-pasted"));
    onClose();
  }
  return (
    <Dialog title={t("fen-title")} onClose={onClose} submit={{ icon: Check, label: t("fen-use"), onSubmit }}>
      <Field label={t("fen-label")} hint={t("fen-hint")} value={text} onChange={setText} fault={fault} selectOnFocus />
    </Dialog>
  );
}
