import { Check } from "lucide";
import { useState } from "preact/hooks";
import type { Answer } from "../api/types";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { mendFen } from "../board/mendFen";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { refereeCalls } from "./calls";
import { refereeChess960, setupFen } from "./setup";

/** What follows the side to move in a text, even inside a link or a tag: castling rights, en passant square, counters. */
const LATER_FIELDS = /[\s_+][wb]((?:[\s_+]+(?:[KQkqA-Ha-h]+[36]?|[-–—]|\d+)(?![a-z]))*)/i;

/** A whole FEN, without the fields that were filled in because the text does not have them. */
function asFarAsTold(fen: string, text: string): string {
  const later = LATER_FIELDS.exec(text.replaceAll("%20", " "))?.[1]?.match(/[^\s_+]+/g) ?? [];
  return fen.split(" ", 2 + later.length).join(" ");
}

export function FenDialog({ onClose }: { onClose(): void }) {
  const [text, setText] = useState(setupFen.get());
  const [fault, setFault] = useState<string | null>(null);
  function accept(fen: string, answer: Answer) {
    setupFen.set(asFarAsTold(answer.fen, fen));
    announce(t("setup-pasted"));
    onClose();
  }

  async function onSubmit() {
    const chess960 = refereeChess960.get();
    // Mending would fill in castling and the last move, which the referee asks about instead.
    const asTyped = await refereeCalls.ask({ fen: text, chess960 });
    if (asTyped.ok && asTyped.value.finding !== "impossible") return accept(text, asTyped.value);
    const { fen: whole, warning } = await mendFen({ fen: text, chess960 });
    const fen = whole === text ? text : asFarAsTold(whole, text);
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
