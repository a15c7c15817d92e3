import { ArrowLeft, Printer } from "lucide";
import { useState } from "preact/hooks";
import type { TournamentView } from "../api/types";
import { useTitle } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Select } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { ButtonLink } from "../ui/links";
import { VENUE_ICONS } from "./BoardRow";
import { day, Scroller } from "./controls";
import { Pairings, pairingRows } from "./Pairings";
import { Crosstable, Legend, standingsTitle } from "./Standings";
import { TeamTable } from "./Teams";
import { hasRounds, nameOf } from "./useTournament";

/** In place of the number of a round. */
const CROSSTABLE = 0;
/** With more rounds, the crosstable needs the paper's long side. */
const UPRIGHT_ROUNDS = 6;

export function PrintScreen({ view }: { view: TournamentView }) {
  const rounds = hasRounds(view) ? view.rounds : [];
  const [round, setRound] = useState(view.rounds_counted < rounds.length ? rounds.length : CROSSTABLE);
  const titleOf = (sheet: number) => (sheet ? t("pairings-title", { round: sheet }) : standingsTitle(view));
  const options = [CROSSTABLE, ...rounds.map((_, index) => index + 1)].map((value) => ({
    value,
    label: titleOf(value),
  }));
  useTitle(`${view.plan.name}: ${titleOf(round)}`);
  return (
    <main class="stack tourney-paper" data-wide={(!round && view.rounds_counted > UPRIGHT_ROUNDS) || undefined}>
      <div class="tourney-buttons">
        <ButtonLink to={pages.tournament(view.id)} icon={ArrowLeft} label={t("to-tournament")} />
        {rounds.length > 0 && <Select label={t("print-what")} options={options} value={round} onChange={setRound} />}
        <Button icon={Printer} look="primary" label={t("tournament-print")} onClick={() => print()} />
      </div>
      <div class="tourney-title">
        <h1 tabIndex={-1}>{view.plan.name}</h1>
        <small>{day(Date.now())}</small>
      </div>
      <h2>{titleOf(round)}</h2>
      <Scroller label={titleOf(round)}>
        {round ? (
          <Pairings rows={pairingRows(view, round)} />
        ) : (
          <Crosstable view={view} name={(player) => <bdi>{nameOf(view, player)}</bdi>} />
        )}
      </Scroller>
      {round ? (
        <p class="tourney-legend tourney-where">
          <Icon shape={VENUE_ICONS.screens} /> {t("venue", { venue: "screens" })}
          <Icon shape={VENUE_ICONS.wooden} /> {t("venue", { venue: "wooden" })}
        </p>
      ) : (
        <Legend view={view} />
      )}
      {!round && <TeamTable view={view} />}
    </main>
  );
}
