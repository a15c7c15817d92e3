import { ChevronDown, Dices, Lightbulb, Play } from "lucide";
import { useState } from "preact/hooks";
import type { Failure, NewGame, Options, Rules, Side } from "../api/types";
import { opposite } from "../board/squares";
import { clockRequest, NO_CLOCK, TimeChoice } from "../clock/TimeChoice";
import { startGame } from "../game/startGame";
import { remembered } from "../shell/store";
import { t } from "../shell/words";
import { Choice, Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault, Field } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { RulesChoice } from "./RulesChoice";

export type Opponent = "person" | "computer";

const lastChoices = remembered("new-game", {
  white: "",
  black: "",
  name: "",
  level: 1,
  guestEngine: false,
  side: "white" as Side | "random",
  rules: "fide" as Rules,
  time: NO_CLOCK,
});

type Draft = ReturnType<typeof lastChoices.get>;

interface PartProps {
  draft: Draft;
  options: Options;
  change(part: Partial<Draft>): void;
}

const optional = (text: string) => text.trim() || undefined;

function players(draft: Draft, opponent: Opponent, options: Options): NewGame {
  if (opponent === "person") return { white: optional(draft.white), black: optional(draft.black) };
  const byLot = Math.random() < 0.5 ? "white" : "black";
  const side = draft.side === "random" ? byLot : draft.side;
  const strength = draft.guestEngine && options.guest_engine ? { guest_engine: true } : { level: draft.level };
  return { [side]: optional(draft.name), computer: { side: opposite(side), ...strength } };
}

function LevelChoice({ draft, options, change }: PartProps) {
  const { levels, suggestion, guest_engine: engine } = options;
  const chosen = levels.find(({ level }) => level === draft.level);
  return (
    <>
      {!(engine && draft.guestEngine) && (
        <Choice
          legend={t("level")}
          layout="fives"
          value={draft.level}
          onChange={(level) => change({ level })}
          options={levels.map(({ level }) => ({
            value: level,
            label: String(level),
            art: level === suggestion?.level && <Icon shape={Lightbulb} />,
          }))}
        >
          <p class="inset level" aria-live="polite">
            <b>{chosen?.label}</b> <span>{chosen?.text}</span>
          </p>
          {suggestion && (
            <p class="suggestion">
              <Icon shape={Lightbulb} />
              {suggestion.text}
            </p>
          )}
        </Choice>
      )}
      {engine && (
        <Switch
          label={t("guest-engine", { engine })}
          on={draft.guestEngine}
          onChange={(guestEngine) => change({ guestEngine })}
        />
      )}
    </>
  );
}

function SideChoice({ draft, change }: PartProps) {
  const king = (side: Side) => ({ value: side, label: t("side", { side }), art: <i data-piece={`${side} king`} /> });
  return (
    <Choice<Draft["side"]>
      legend={t("your-side")}
      value={draft.side}
      onChange={(side) => change({ side })}
      options={[
        king("white"),
        { value: "random", label: t("side-random"), art: <Icon shape={Dices} /> },
        king("black"),
      ]}
    />
  );
}

export function NewGameDialog({
  opponent,
  options,
  onClose,
}: {
  opponent: Opponent;
  options: Options;
  onClose(): void;
}) {
  const [draft, setDraft] = useState<Draft>(() => {
    const last = lastChoices.get();
    return { ...last, level: options.suggestion?.level ?? last.level };
  });
  const [fen, setFen] = useState("");
  const [failure, setFailure] = useState<Failure | null>(null);
  const [unfolded, setUnfolded] = useState(draft.rules !== "fide");
  const change = (part: Partial<Draft>) => setDraft((before) => ({ ...before, ...part }));
  const part = { draft, options, change };

  async function onSubmit() {
    lastChoices.set(draft);
    const clock = draft.time.preset === "none" ? undefined : clockRequest(draft.time);
    const fault = await startGame({
      ...players(draft, opponent, options),
      rules: draft.rules,
      fen: optional(fen),
      clock,
    });
    setFailure(fault);
    if (fault?.field === "fen") setUnfolded(true);
  }

  const nameField = (key: "white" | "black" | "name", label: string) => (
    <Field
      label={label}
      placeholder={t("name-optional")}
      maxLength={options.name_limit}
      value={draft[key]}
      onChange={(name) => change({ [key]: name })}
    />
  );
  const title = opponent === "person" ? t("play-together") : t("play-computer");
  return (
    <Dialog title={title} onClose={onClose} submit={{ icon: Play, label: t("start-game"), onSubmit }}>
      {opponent === "person" ? (
        <div class="pair">
          {nameField("white", t("name-white"))}
          {nameField("black", t("name-black"))}
        </div>
      ) : (
        <>
          <LevelChoice {...part} />
          <SideChoice {...part} />
        </>
      )}
      <TimeChoice optional draft={draft.time} onChange={(time) => change({ time })} />
      <details open={unfolded} onToggle={(event) => setUnfolded(event.currentTarget.open)}>
        <summary>
          {opponent === "person" ? t("more-choices") : t("more-choices-with-name")}
          <Icon shape={ChevronDown} />
        </summary>
        <div class="stack">
          {opponent === "computer" && nameField("name", t("name-yours"))}
          <RulesChoice options={options} value={draft.rules} onChange={(rules) => change({ rules })} />
          <Field
            label={t("start-fen")}
            hint={t("start-fen-hint")}
            value={fen}
            onChange={setFen}
            fault={failure?.field === "fen" ? failure.error : null}
          />
        </div>
      </details>
      {failure && failure.field !== "fen" && <Fault text={failure.error} />}
    </Dialog>
  );
}
