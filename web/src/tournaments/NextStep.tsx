import { Award, ClipboardList, Flag, Hand, Play, Printer, Settings2, Shuffle, Swords, Trophy, UserPlus } from "lucide";
import { useState } from "preact/hooks";
import { CONFLICT } from "../api/client";
import type { TournamentCommand, TournamentView } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { type Action, Button } from "../ui/Button";
import { Fault } from "../ui/Field";
import { ButtonLink } from "../ui/links";
import { useTask } from "../ui/useTask";
import { AddPlayersDialog } from "./AddPlayersDialog";
import { Banner, winnerWords } from "./Banner";
import { AddBoardDialog } from "./BoardDialog";
import { changePlan } from "./MorePanel";
import { lacksBoards, nameOf, type Part, waitingPlayers } from "./useTournament";

const ICONS = { entering: UserPlus, paired: ClipboardList, playing: Swords, between: ClipboardList, over: Trophy };

function beforeTheStart(view: TournamentView): string {
  const [waiting] = waitingPlayers(view);
  if (lacksBoards(view)) return t("next-waiting");
  if (waiting !== undefined) return t("next-left-over", { player: nameOf(view, waiting) });
  const onScreens = view.rounds.at(-1)?.boards.filter(({ venue, result }) => venue === "screens" && !result) ?? [];
  const players = onScreens.flatMap(({ players: { white, black } }) => [white, black]);
  const count = players.filter((player) => !view.entrants[player]?.is_here).length;
  if (count > 0) return t("next-devices", { count });
  return IS_OFFLINE_APP ? t("next-start-wooden") : t("next-start", { clock: view.plan.clock ? "yes" : "no" });
}

function guidance(view: TournamentView): string {
  const { stage, system, plan, rounds_planned: rounds, entrants } = view;
  const open = view.rounds.at(-1)?.boards.filter(({ result }) => !result) ?? [];
  switch (stage) {
    case "entering":
      if (entrants.length < 2) return t("next-add-players");
      if (!plan.system && !plan.rounds) return view.advice.text;
      return t("next-plan", { count: entrants.length, system: t("system-name", { system }), rounds });
    case "paired":
      return beforeTheStart(view);
    case "playing":
      if (IS_OFFLINE_APP) return t("next-results-wooden", { count: open.length });
      return t("next-results", { count: open.length });
    case "between":
      return t("next-pair");
    case "over":
      return winnerWords(view);
  }
}

/** Tells the host what to do next. Its last button always does that, so the keyboard can stay on it. */
export function NextStep(part: Part) {
  const { view, order } = part.tournament;
  const { fault, run } = useTask();
  const [failedAt, setFailedAt] = useState<{ version: number; isConflict: boolean } | null>(null);
  const [busy, setBusy] = useState(false);
  const failed = failedAt?.version === view.version ? failedAt : null;
  const { stage, id } = view;
  const round = view.rounds.length + (stage === "paired" ? 0 : 1);

  const give = (command: TournamentCommand) => () =>
    run(async () => {
      setBusy(true);
      const reply = await order(command);
      setFailedAt(reply.ok ? null : { version: view.version, isConflict: reply.status === CONFLICT });
      setBusy(false);
      return reply;
    });

  function main(): Action {
    if (stage === "entering" && view.entrants.length < 2) {
      return {
        icon: UserPlus,
        label: t("add-players"),
        onClick: () => part.open((now) => <AddPlayersDialog {...now} />),
      };
    }
    if (lacksBoards(view)) {
      return { icon: Hand, label: t("add-board"), onClick: () => part.open((now) => <AddBoardDialog {...now} />) };
    }
    if (stage === "paired")
      return { icon: Play, label: t("start-round", { round }), onClick: give({ do: "start", round }) };
    if (stage === "over" || round > view.rounds_planned || view.is_closed) {
      return { icon: Printer, label: t("print-crosstable"), onClick: () => navigate(pages.tournamentPrint(id)) };
    }
    return { icon: Shuffle, label: t("pair-round", { round }), onClick: give({ do: "pair", round }) };
  }

  const offersByHand = failed?.isConflict && view.system === "swiss" && stage === "between";
  return (
    <>
      <Banner icon={ICONS[stage]} headline={view.status} text={guidance(view)}>
        {stage === "entering" && <Button icon={Settings2} label={t("plan-change")} onClick={() => changePlan(part)} />}
        {waitingPlayers(view).length > 0 && (
          <Button icon={Shuffle} label={t("pair-again")} onClick={give({ do: "pair", round })} />
        )}
        {offersByHand && (
          <Button icon={Flag} label={t("tournament-close")} onClick={give({ do: "close", closed: true })} />
        )}
        {offersByHand && <Button icon={Hand} label={t("pair-by-hand")} onClick={give({ do: "pair-by-hand", round })} />}
        {stage === "over" && (
          <ButtonLink to={pages.tournamentCertificates(id)} icon={Award} label={t("tournament-certificates")} />
        )}
        <Button key="main" {...main()} look="primary" unavailable={busy || stage === "playing"} />
      </Banner>
      <Fault text={failed && fault} />
    </>
  );
}
