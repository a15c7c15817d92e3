import { Dices, Shuffle } from "lucide";
import { api } from "../api/client";
import { useReply } from "../api/useReply";
import { Diagram } from "../board/Board";
import { readPlacement, roleOf } from "../board/placement";
import { LINES, squareAt } from "../board/squares";
import { language, t } from "../shell/words";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { Field } from "../ui/Field";

const STARTS = 960;
const anyNumber = () => String(Math.floor(Math.random() * STARTS));

export interface Chess960Draft {
  on: boolean;
  /** As it is typed. Left empty, the server draws one. */
  number: string;
}

function Preview({ number }: { number: string }) {
  const reply = useReply(() => api.chess960(number), [number]);
  if (!reply?.ok) return null;
  const placement = readPlacement(reply.value.fen);
  const pieces = LINES.flatMap((x) => placement.get(squareAt({ x, y: 7 }, "white") ?? "") ?? []);
  const order = new Intl.ListFormat(language.get()).format(pieces.map((piece) => t("role", { role: roleOf(piece) })));
  return (
    <div class="first-ranks" aria-live="polite">
      <Diagram fen={reply.value.fen} />
      <p class="unseen">{t("chess960-order", { order })}</p>
    </div>
  );
}

interface Chess960ChoiceProps {
  draft: Chess960Draft;
  /** A position of one's own takes the place of a numbered one. */
  numbered: boolean;
  onChange(draft: Chess960Draft): void;
}

export function Chess960Choice({ draft, numbered, onChange }: Chess960ChoiceProps) {
  const choose = (number: string) => onChange({ on: true, number });
  const isNumber = /^\d+$/.test(draft.number) && Number(draft.number) < STARTS;
  return (
    <>
      <Switch
        icon={Shuffle}
        label={t("chess960")}
        text={t("chess960-explained")}
        on={draft.on}
        onChange={(on) => onChange({ on, number: anyNumber() })}
      />
      {draft.on && numbered && (
        <div class="inset">
          <div class="start-number">
            <Field
              numeric
              min={0}
              max={STARTS - 1}
              label={t("chess960-number")}
              placeholder={t("chess960-surprise")}
              value={draft.number}
              onChange={choose}
            />
            <Button icon={Dices} label={t("chess960-shuffle")} onClick={() => choose(anyNumber())} />
          </div>
          {isNumber && <Preview number={draft.number} />}
        </div>
      )}
    </>
  );
}
