import { Check, Coffee, Crown, Flag, Play, UserMinus, UserPlus, X } from "lucide";
import { useState } from "preact/hooks";
import type { Bye, EntrantView, TournamentView } from "../api/types";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { PersonWords } from "../people/Person";
import { useOptions } from "../people/room";
import { Doorway } from "../people/Share";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault, Field } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { AddPlayersDialog } from "./AddPlayersDialog";
import { hasRounds, isAtBoard, isGiver, type Part } from "./useTournament";

const BYES: Bye[] = ["zero", "half", "full"];

/** The rounds in which the host can still let a player sit out, or say what a missed round is worth. */
function openRounds(view: TournamentView, player: number): number[] {
  const hasPlayed = (index: number) =>
    view.rounds[index]?.boards.some(({ players }) => players.white === player || players.black === player) &&
    !(view.stage === "paired" && index === view.rounds.length - 1);
  const rounds = view.entrants[player]?.byes.map((bye, index) =>
    hasPlayed(index) || bye === "left-over" ? 0 : index + 1,
  );
  return view.system === "swiss" ? (rounds ?? []).filter(Boolean) : [];
}

function TeamChoice({ view, entrant, save }: { view: TournamentView; entrant: EntrantView; save(team: string): void }) {
  const [typed, setTyped] = useState("");
  const limit = useOptions()?.name_limit;
  const known = new Set([...view.teams.map(({ name }) => name), entrant.person.class ?? ""]);
  const options = [...known].sort().map((value) => ({ value, label: value || t("team-none") }));
  return (
    <>
      <Choice legend={t("team")} layout="threes" options={options} value={entrant.team ?? ""} onChange={save} />
      <Field label={t("team-new")} maxLength={limit} value={typed} onChange={setTyped} />
      <Button icon={Check} label={t("team-save")} unavailable={!typed.trim()} onClick={() => save(typed)} />
    </>
  );
}

function PlayerDialog({ tournament: { view, order, enter }, id, close }: Part & { id: string }) {
  const { fault, run } = useTask();
  const index = view.entrants.findIndex(({ person }) => person.id === id);
  const entrant = view.entrants[index];
  if (!entrant) return null;
  const player = entrant.person.name;
  const started = view.rounds.length - Number(view.stage === "paired");
  const leave = (news: string) => () => {
    close();
    announce(news);
  };
  const byeChoice = (round: number) => (
    <Choice<Bye | null>
      key={round}
      legend={t("round-title", { round })}
      options={[
        ...(round > started ? [{ value: null, label: t("bye-plays") }] : []),
        ...BYES.map((value) => ({ value, label: t("bye-out"), text: t("bye-worth", { bye: value }) })),
      ]}
      value={entrant.byes[round - 1] ?? (round > started ? null : "zero")}
      onChange={(bye) => run(() => order({ do: "bye", round, player: id, bye }))}
    />
  );
  const withdraw = (hasBegun: boolean) => () =>
    run(() => order({ do: "withdraw", player: id, has_begun: hasBegun }), leave(t("withdrawn-news", { player })));
  // Only the host can tell whether a game on wood has begun.
  const isOnWood =
    view.stage === "playing" &&
    view.rounds.at(-1)?.boards.some((board) => board.venue === "wooden" && !board.result && isAtBoard(board, index));
  const isPlaying = view.rounds[0]?.boards.some((board) => !board.result && isAtBoard(board, index));
  const { is_resting: isResting, is_withdrawn: hasLeft } = entrant;
  const mayRest = !hasLeft && view.stage === "playing" && (view.system === "drop-in" || isResting);
  const restLabel = isPlaying ? t("rests-after-game") : t("rests");
  const toggleRest = () => run(() => order({ do: "rest", player: id, resting: !isResting }), close);
  const makeGiver = () => run(() => order({ do: "giver", player: id }), leave(t("next-simul", { player })));
  const saveTeam = (team: string) =>
    run(() => order({ do: "team", player: id, team: team === entrant.person.class ? null : team }));
  const rejoin = () => run(() => enter([entrant.person]), leave(t("added-news", { count: 1, player })));
  return (
    <Dialog title={player} onClose={close}>
      {entrant.is_erased && <p>{t("erased-explained")}</p>}
      {entrant.is_withdrawn && !entrant.is_erased && <Button icon={UserPlus} label={t("rejoin")} onClick={rejoin} />}
      {view.simul && view.stage === "entering" && !isGiver(view, index) && (
        <Button icon={Crown} label={t("simul-giver")} onClick={makeGiver} />
      )}
      {mayRest && (
        <Button icon={isResting ? Play : Coffee} label={isResting ? t("rejoin") : restLabel} onClick={toggleRest} />
      )}
      {!entrant.is_withdrawn && view.stage === "entering" && (
        <Button icon={X} label={t("take-out")} onClick={withdraw(false)} />
      )}
      {!entrant.is_withdrawn && view.stage !== "entering" && view.stage !== "over" && (
        <div class="stack">
          {isOnWood && <Button icon={Flag} label={t("withdraw-playing")} onClick={withdraw(true)} />}
          <Button
            icon={UserMinus}
            label={isOnWood ? t("withdraw-unplayed") : t("withdraw")}
            onClick={withdraw(false)}
          />
          <small>{t("withdraw-explained")}</small>
        </div>
      )}
      {view.plan.teams && !entrant.is_erased && !isGiver(view, index) && (
        <TeamChoice key={entrant.team} view={view} entrant={entrant} save={saveTeam} />
      )}
      <Fault text={fault} />
      {!entrant.is_withdrawn && openRounds(view, index).map(byeChoice)}
    </Dialog>
  );
}

function noteOn(view: TournamentView, entrant: EntrantView, player: number): string {
  const { is_withdrawn: withdrawn, is_here: here, byes, person, team } = entrant;
  if (withdrawn) return t("withdrawn-label");
  if (isGiver(view, player)) return t("simul-giver");
  if (entrant.is_resting && view.stage === "playing") return t("rests");
  const rounds = byes.flatMap((bye, index) => (bye && index >= view.rounds.length ? [index + 1] : []));
  if (rounds.length > 0) return t("sits-out", { count: rounds.length, rounds: rounds.join(", ") });
  if (view.plan.teams) return team ?? t("team-none");
  return here && !IS_OFFLINE_APP ? t("has-device") : (person.class ?? "");
}

/** For the host it opens what can be done about the player. */
export function PlayerTile({ part, entrant: { person }, note }: { part: Part; entrant: EntrantView; note: string }) {
  const words = (
    <PersonWords person={person}>
      <small>{note}</small>
    </PersonWords>
  );
  if (!part.isHost) return <div class="person">{words}</div>;
  return (
    <button type="button" class="person" onClick={() => part.open((now) => <PlayerDialog {...now} id={person.id} />)}>
      {words}
    </button>
  );
}

export function PlayersPanel(part: Part) {
  const { view } = part.tournament;
  const canAdd = part.isHost && view.stage !== "over";
  return (
    <>
      <div class="tourney-title">
        <h2 tabIndex={-1}>{t("players-count", { count: view.entrants.length })}</h2>
        {canAdd && view.entrants.length > 1 && (
          <Button
            icon={UserPlus}
            label={t("add-players")}
            onClick={() => part.open((now) => <AddPlayersDialog {...now} />)}
          />
        )}
      </div>
      {part.isHost && view.entrants.length > 0 && (
        <small>{hasRounds(view) ? t("players-hint") : t("players-hint-roundless")}</small>
      )}
      <div class="people">
        {view.entrants.map((entrant, player) => (
          <PlayerTile key={entrant.person.id} {...{ part, entrant }} note={noteOn(view, entrant, player)} />
        ))}
      </div>
      {canAdd && (
        <>
          <h3>{t("devices")}</h3>
          {!IS_OFFLINE_APP && <p>{t("devices-explained")}</p>}
          <Doorway />
        </>
      )}
    </>
  );
}
