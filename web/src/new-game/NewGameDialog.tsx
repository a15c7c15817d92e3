import { ChevronDown, Dices, Play, Send } from "lucide";
import { useState } from "preact/hooks";
import { Animal } from "../animals/Animal";
import { animalName, speciesOf } from "../animals/cast";
import type { Failure, NewGame, Options, Side } from "../api/types";
import { type CoachWish, coachWish } from "../base/settings";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { mendFen } from "../board/mendFen";
import { TimeChoice } from "../clock/TimeChoice";
import { changeRoom, room, useMyId } from "../people/room";
import { Choice, Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault, Field } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { AnimalShelf } from "./AnimalShelf";
import type { AnimalChoice } from "./animalGame";
import { newGameCalls } from "./calls";
import { Chess960Choice, OddsChoice, RulesChoice } from "./choices";
import { type Draft, newDraft, newGame, type Opponent, type Origin, remember } from "./draft";
import { RatingChoice } from "./RatingChoice";
import { startGame } from "./startGame";

interface PartProps {
  draft: Draft;
  options: Options;
  change(part: Partial<Draft>): void;
}

function Introduction({ draft: { animal, rating }, options }: PartProps) {
  const { levels, suggestion } = options;
  const introduced = levels.find(({ level }) => level === animal);
  if (rating || !introduced) return null;
  const { level, label, text } = introduced;
  return (
    <div class="inset introduction">
      <Animal species={speciesOf(level)} mood="happy" />
      <p>
        <b>
          {animalName(level)} · {label}
        </b>{" "}
        <span>{text}</span> {suggestion?.level === level && <em>{suggestion.text}</em>}
      </p>
    </div>
  );
}

/** A tap on an animal starts the game. The dialog's own button starts it against the one that is introduced. */
function OpponentChoice({ onPlay, ...part }: PartProps & { onPlay(animal: AnimalChoice): void }) {
  const { draft, options, change } = part;
  const engine = options.guest_engine;
  return (
    <>
      {!(engine && draft.guestEngine) && (
        <>
          <AnimalShelf options={options} next={draft.rating ? null : draft.animal} onPlay={onPlay} />
          <Introduction {...part} />
        </>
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

function CoachChoice() {
  return (
    <Choice<CoachWish>
      legend={t("coach")}
      value={useStore(coachWish)}
      onChange={coachWish.set}
      options={[
        { value: "beginners", label: t("coach-for-beginners") },
        { value: "always", label: t("coach-always") },
        { value: "never", label: t("coach-never") },
      ]}
    >
      <small>{t("coach-explained")}</small>
    </Choice>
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

function NameField({
  draft,
  options,
  change,
  of,
  label,
}: PartProps & { of: "white" | "black" | "name"; label: string }) {
  return (
    <Field
      label={label}
      placeholder={t("name-optional")}
      maxLength={options.name_limit}
      value={draft[of]}
      onChange={(name) => change({ [of]: name })}
    />
  );
}

/** The words that depend on who the game is against. */
function wording(opponent: Opponent): { title: string; submit: string; first: string; second: string } {
  const usual = { submit: t("start-game"), first: t("me"), second: t("the-other") };
  switch (opponent.kind) {
    case "beside":
      return {
        ...usual,
        title: t("play-together"),
        first: t("side", { side: "white" }),
        second: t("side", { side: "black" }),
      };
    case "computer":
      return { ...usual, title: t("animals"), second: t("computer") };
    case "invited":
      return { ...usual, title: t("invite"), submit: t("invite-submit") };
    case "challenge": {
      const player = opponent.to?.name;
      if (!player) return { ...usual, title: t("open-game"), submit: t("open-game-submit") };
      return { ...usual, title: t("challenge-title", { player }), submit: t("challenge-submit"), second: player };
    }
  }
}

async function send(game: NewGame, opponent: Opponent): Promise<Failure | null> {
  if (opponent.kind !== "challenge") return startGame(game);
  const reply = await changeRoom(newGameCalls.challenge({ to: opponent.to?.id, game }));
  return reply.ok ? null : reply.failure;
}

interface NewGameProps {
  opponent: Opponent;
  options: Options;
  from?: Origin;
  onClose(): void;
}

export function NewGameDialog({ opponent, options, from, onClose }: NewGameProps) {
  const [draft, setDraft] = useState(() => newDraft(opponent, options, from));
  const [failure, setFailure] = useState<Failure | null>(null);
  const [unfolded, setUnfolded] = useState(false);
  // The server knows the name of a device's player.
  const needsName = !useMyId();
  const change = (part: Partial<Draft>) => setDraft((before) => ({ ...before, ...part }));
  const part = { draft, options, change };
  const { kind } = opponent;
  const words = wording(opponent);
  const takesFen = draft.chess960.on || draft.odds.piece === "none";
  const fenFault = failure?.field === "fen" && takesFen ? failure.error : null;

  async function start(chosen: Draft) {
    remember(draft);
    const { fen, warning } = await mendFen({ fen: takesFen ? draft.fen : "", chess960: draft.chess960.on });
    if (fen) change({ fen });
    const game = newGame({ ...chosen, fen, name: needsName ? draft.name : "" }, opponent, options);
    const fault = warning ? { field: "fen", error: warning } : await send(game, opponent);
    setFailure(fault);
    if (fault?.field === "fen") setUnfolded(true);
    if (fault || kind !== "challenge") return;
    onClose();
    scrollTo(0, 0);
  }

  function playAnimal(animal: AnimalChoice) {
    change({ animal, rating: null });
    start({ ...draft, animal, rating: null });
  }

  const sideAndTime = (
    <>
      {kind !== "beside" && <SideChoice {...part} />}
      <TimeChoice
        optional
        startsLate
        personal={kind !== "beside"}
        draft={draft.time}
        onChange={(time) => change({ time })}
      />
    </>
  );
  const ownName = needsName && <NameField {...part} of="name" label={t("name-yours")} />;
  return (
    <Dialog
      title={words.title}
      onClose={onClose}
      submit={{ icon: kind === "challenge" ? Send : Play, label: words.submit, onSubmit: () => start(draft) }}
    >
      {kind === "beside" && (
        <div class="pair">
          <NameField {...part} of="white" label={t("name-white")} />
          <NameField {...part} of="black" label={t("name-black")} />
        </div>
      )}
      {kind === "invited" && ownName}
      {kind === "computer" ? <OpponentChoice {...part} onPlay={playAnimal} /> : sideAndTime}
      {kind === "challenge" && !room.get()?.hides_ratings && (
        <Switch label={t("rated")} on={draft.rated} onChange={(rated) => change({ rated })} />
      )}
      <details open={unfolded} onToggle={(event) => setUnfolded(event.currentTarget.open)}>
        <summary>
          {kind === "computer" ? t("more-choices-computer") : t("more-choices")}
          <Icon shape={ChevronDown} />
        </summary>
        <div class="stack">
          {kind === "computer" && (
            <>
              {!(options.guest_engine && draft.guestEngine) && <RatingChoice {...part} />}
              {sideAndTime}
              <CoachChoice />
              {ownName}
            </>
          )}
          <Chess960Choice
            draft={draft.chess960}
            numbered={!draft.fen.trim()}
            onChange={(chess960) => change({ chess960 })}
          />
          {!draft.chess960.on && (
            <OddsChoice draft={draft.odds} players={words} onChange={(odds) => change({ odds })} />
          )}
          <RulesChoice options={options} value={draft.rules} onChange={(rules) => change({ rules })} />
          {takesFen && (
            <Field
              label={t("start-fen")}
              hint={t("start-fen-hint")}
              value={draft.fen}
              onChange={(fen) => change({ fen })}
              fault={fenFault}
            />
          )}
        </div>
      </details>
      <Fault text={fenFault ? null : failure?.error} />
    </Dialog>
  );
}
