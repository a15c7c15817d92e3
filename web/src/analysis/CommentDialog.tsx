import { Check } from "lucide";
import { useId, useState } from "preact/hooks";
import type { Annotation } from "../api/types";
import { announce } from "../base/announcer";
import { currentAddress } from "../base/router";
import { tabMemory } from "../base/tabMemory";
import { t } from "../base/words";
import { useMyId } from "../people/room";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import type { Context } from "./scenes";
import { moveName, plainSign } from "./tree";

interface SignsProps {
  legend: string;
  choices: Annotation[];
  codes: number[];
  onChange(codes: number[]): void;
}

/** One of these signs, or none. Any other that the move has stays. */
function Signs({ legend, choices, codes, onChange }: SignsProps) {
  const others = codes.filter((code) => !choices.some((sign) => sign.code === code));
  return (
    <fieldset class="signs">
      <legend>{legend}</legend>
      <div>
        {choices.map(({ code, symbol, text }) => (
          <button
            key={code}
            type="button"
            title={text}
            aria-label={text}
            aria-pressed={codes.includes(code)}
            onClick={() => onChange(codes.includes(code) ? others : [...others, code])}
          >
            {plainSign(symbol)}
          </button>
        ))}
      </div>
      <small>{choices.find(({ code }) => codes.includes(code))?.text ?? t("analysis-no-sign")}</small>
    </fieldset>
  );
}

export function CommentDialog({ context: { walk, edits, view }, onClose }: { context: Context; onClose(): void }) {
  const { played, comment = "", annotations = [] } = walk.node;
  // The browser's Back takes the dialog away unasked.
  const draft = tabMemory<string>("comment", [useMyId(), currentAddress(), played, comment]);
  const [text, setText] = useState(draft.get() ?? comment);
  const [codes, setCodes] = useState(annotations.map(({ code }) => code));
  const id = useId();
  function onInput(typed: string) {
    setText(typed);
    draft.set(typed);
  }
  function close() {
    draft.set(null);
    onClose();
  }
  async function onSubmit() {
    if (!(await edits.change({ kind: "comment", text, signs: codes.toSorted((one, other) => one - other) }))) return;
    close();
    announce(t("analysis-comment-saved"));
  }
  const [ofMove, ofPosition] = view.signs;
  const title = played ? t("analysis-comment-on", { move: moveName(played) }) : t("analysis-comment-on-start");
  return (
    <Dialog title={title} onClose={close} submit={{ icon: Check, label: t("save"), onSubmit }}>
      <div class="field">
        <label for={id}>{t("analysis-comment-text")}</label>
        <textarea
          id={id}
          class="comment"
          rows={3}
          value={text}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </div>
      {played && <Signs legend={t("analysis-signs-move")} choices={ofMove} codes={codes} onChange={setCodes} />}
      {played && <Signs legend={t("analysis-signs-position")} choices={ofPosition} codes={codes} onChange={setCodes} />}
      <Fault text={edits.setback?.error} />
    </Dialog>
  );
}
