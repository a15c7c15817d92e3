import { Check } from "lucide";
import { useState } from "preact/hooks";
import type { Answer } from "../api/types";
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
  function accept(fen: string, answer: Answer) {
    pastedWhole.set(fen.trim().split(/\s+/).length >= FIELDS_WITH_RIGHTS);
    setupFen.set(answer.fen);
    announce(t("setup-pasted"));
    onClose();
  }

  async function onSubmit() {
    const chess960 = refereeChess960.get();
    // Mending would fill in castling and the last move, which the referee asks about instead.
    const asTyped = await refereeCalls.ask({ fen: text, chess960 });
    if (asTyped.ok && asTyped.value.finding !== "impossible") return accept(text, asTyped.value);
    const { fen, warning } = await mendFen({ fen: text, chess960 });
    setText(fen);
    if (warning) return setFault(warning);
    const mended = await refereeCalls.ask({ fen, chess960 });
    if (mended.ok) accept(fen, mended.value);
    else setFault(mended.failure.error);
  }

  return (
    <Dialog title={t("fen-title")} onClose={onClose} submit={{ icon: Check, label: t("fen-use"), onSubmit }}>
      <Field label={t("fen-label")} hint={t("fen-hint")} value={text} onChange={setText} fault={fault} selectOnFocus />
    </Dialog>
  );
}
