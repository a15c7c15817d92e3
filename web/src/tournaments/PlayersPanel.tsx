import { Flag, UserMinus, UserPlus, X } from "lucide";
import type { Bye, EntrantView, TournamentView } from "../api/types";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { PersonWords } from "../people/Person";
import { Doorway } from "../people/Share";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { AddPlayersDialog } from "./AddPlayersDialog";
import type { Part } from "./useTournament";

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
    view.rounds
      .at(-1)
      ?.boards.some(
        ({ players, venue, result }) => venue === "wooden" && !result && [players.white, players.black].includes(index),
      );
  const rejoin = () => run(() => enter([entrant.person]), leave(t("added-news", { count: 1, player })));
  return (
    <Dialog title={player} onClose={close}>
      {entrant.is_erased && <p>{t("erased-explained")}</p>}
      {entrant.is_withdrawn && !entrant.is_erased && <Button icon={UserPlus} label={t("rejoin")} onClick={rejoin} />}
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
      <Fault text={fault} />
      {!entrant.is_withdrawn && openRounds(view, index).map(byeChoice)}
    </Dialog>
  );
}

function note(view: TournamentView, { is_withdrawn: withdrawn, is_here: here, byes, person }: EntrantView): string {
  if (withdrawn) return t("withdrawn-label");
  const rounds = byes.flatMap((bye, index) => (bye && index >= view.rounds.length ? [index + 1] : []));
  if (rounds.length > 0) return t("sits-out", { count: rounds.length, rounds: rounds.join(", ") });
  return here && !IS_OFFLINE_APP ? t("has-device") : (person.class ?? "");
}

export function PlayersPanel(part: Part) {
  const { view } = part.tournament;
  const words = (entrant: EntrantView) => (
    <PersonWords person={entrant.person}>
      <small>{note(view, entrant)}</small>
    </PersonWords>
  );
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
      {part.isHost && view.entrants.length > 0 && <small>{t("players-hint")}</small>}
      <div class="people">
        {view.entrants.map((entrant) =>
          part.isHost ? (
            <button
              key={entrant.person.id}
              type="button"
              class="person"
              onClick={() => part.open((now) => <PlayerDialog {...now} id={entrant.person.id} />)}
            >
              {words(entrant)}
            </button>
          ) : (
            <div key={entrant.person.id} class="person">
              {words(entrant)}
            </div>
          ),
        )}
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
