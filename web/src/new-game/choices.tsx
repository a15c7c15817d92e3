import { Dices, Shuffle } from "lucide";
import type { OddsPiece, Options, Rules } from "../api/types";
import { useReply } from "../api/useReply";
import { language, t } from "../base/words";
import { Diagram } from "../board/Board";
import { readPlacement, roleOf } from "../board/placement";
import { LINES, squareAt } from "../board/squares";
import { Button } from "../ui/Button";
import { Choice, Switch } from "../ui/Choice";
import { Field } from "../ui/Field";
import { newGameCalls } from "./calls";

const STARTS = 960;
const anyNumber = () => String(Math.floor(Math.random() * STARTS));

export interface Chess960Draft {
  on: boolean;
  /** As it is typed. Left empty, the server draws one. */
  number: string;
}

function Preview({ number }: { number: string }) {
  const reply = useReply(() => newGameCalls.chess960(number), [number]);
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
            <Button repeats icon={Dices} label={t("chess960-shuffle")} onClick={() => choose(anyNumber())} />
          </div>
          {isNumber && <Preview number={draft.number} />}
        </div>
      )}
    </>
  );
}

export interface OddsDraft {
  piece: OddsPiece | "none";
  /** The first is White at one screen, and otherwise whoever fills in the form. */
  by: "first" | "second";
}

const PIECES: OddsPiece[] = ["pawn", "knight", "bishop", "rook", "queen"];

interface OddsChoiceProps {
  draft: OddsDraft;
  players: { first: string; second: string };
  onChange(draft: OddsDraft): void;
}

export function OddsChoice({ draft, players, onChange }: OddsChoiceProps) {
  const pieces = PIECES.map((role) => ({ value: role, label: t("role", { role }) }));
  return (
    <>
      <Choice<OddsDraft["piece"]>
        legend={t("odds")}
        layout="threes"
        value={draft.piece}
        onChange={(piece) => onChange({ ...draft, piece })}
        options={[{ value: "none", label: t("odds-none") }, ...pieces]}
      >
        <small>{t("odds-explained")}</small>
      </Choice>
      {draft.piece !== "none" && (
        <Choice<OddsDraft["by"]>
          legend={t("odds-by")}
          value={draft.by}
          onChange={(by) => onChange({ ...draft, by })}
          options={[
            { value: "first", label: players.first },
            { value: "second", label: players.second },
          ]}
        />
      )}
    </>
  );
}

export function RulesChoice({ options, ...choice }: { options: Options; value: Rules; onChange(rules: Rules): void }) {
  const ruleSets = options.rule_sets.map(({ rules, label, text }) => ({ value: rules, label, text }));
  return <Choice legend={t("rules")} layout="list" options={ruleSets} {...choice} />;
}
