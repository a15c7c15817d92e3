import { Flag, Hand, Presentation, Printer, RotateCcw, Settings2, Trash2, Undo2 } from "lucide";
import { targetOf } from "../api/client";
import { navigate } from "../base/router";
import { endpoints, pages } from "../base/routes";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { ButtonLink, DownloadLink } from "../ui/links";
import { tournamentCalls } from "./calls";
import { PlanDialog } from "./PlanDialog";
import { hasRounds, type Part } from "./useTournament";

export function changePlan(part: Part): void {
  part.open(({ tournament: { view, order }, close }) => (
    <PlanDialog view={view} save={(plan) => order({ do: "plan", plan })} onDone={close} onClose={close} />
  ));
}

function undoRound(part: Part): void {
  const { stage, rounds } = part.tournament.view;
  const round = rounds.length;
  // A round that has not started holds nothing that could be lost.
  if (stage === "paired") part.send({ do: "unpair", round });
  else {
    part.open(({ tournament, close }) => (
      <Confirm
        title={t("undo-round", { round })}
        text={t("undo-round-explained")}
        yes={t("undo-round-yes")}
        task={() => tournament.order({ do: "unpair", round })}
        onDone={close}
        onClose={close}
      />
    ));
  }
}

function startAgain(part: Part): void {
  part.open(({ tournament, close }) => (
    <Confirm
      title={t("start-again")}
      text={t("start-again-explained")}
      yes={t("start-again-yes")}
      task={() => tournament.order({ do: "unpair", round: 1 })}
      onDone={close}
      onClose={close}
    />
  ));
}

function pairByHand(part: Part): void {
  const { stage, rounds } = part.tournament.view;
  if (stage !== "paired") part.send({ do: "pair-by-hand", round: rounds.length + 1 });
  else {
    part.open(({ tournament, close }) => (
      <Confirm
        title={t("pair-by-hand")}
        text={t("pair-by-hand-explained", { round: rounds.length })}
        yes={t("pair-by-hand-yes")}
        task={() => tournament.order({ do: "pair-by-hand", round: rounds.length })}
        onDone={close}
        onClose={close}
      />
    ));
  }
}

function remove(part: Part): void {
  part.open(({ tournament: { view }, close }) => (
    <Confirm
      title={t("tournament-delete")}
      text={t("tournament-delete-explained")}
      yes={t("tournament-delete-yes")}
      task={() => tournamentCalls.remove(view.id)}
      onDone={() => navigate(pages.tournaments())}
      onClose={close}
    />
  ));
}

export function MorePanel(part: Part) {
  const { id, stage, rounds, system, entrants, is_closed: closed } = part.tournament.view;
  const formats = hasRounds({ system }) ? ["csv", "pgn", "trf"] : ["csv", "pgn"];
  const canPair = stage === "between" || stage === "paired" || (stage === "entering" && entrants.length > 1);
  return (
    <>
      <h2 tabIndex={-1}>{t("more-show")}</h2>
      <div class="tourney-buttons">
        <ButtonLink to={pages.tournamentWall(id)} icon={Presentation} label={t("tournament-wall")} />
        {rounds.length > 0 && (
          <ButtonLink to={pages.tournamentPrint(id)} icon={Printer} label={t("tournament-print")} />
        )}
      </div>
      <h2>{t("more-save")}</h2>
      <div class="tourney-buttons">
        {formats.map((format) => (
          <DownloadLink
            key={format}
            of={targetOf(endpoints.tournamentExport(id, format))}
            label={t("export", { format })}
          />
        ))}
      </div>
      <h2>{t("more-change")}</h2>
      <div class="tourney-buttons">
        <Button icon={Settings2} label={t("plan-change")} onClick={() => changePlan(part)} />
        {canPair && system === "swiss" && (
          <Button icon={Hand} label={t("pair-by-hand")} onClick={() => pairByHand(part)} />
        )}
        {rounds.length > 0 && !hasRounds({ system }) && (
          <Button icon={Undo2} label={t("start-again")} onClick={() => startAgain(part)} />
        )}
        {rounds.length > 0 && hasRounds({ system }) && (
          <Button icon={Undo2} label={t("undo-round", { round: rounds.length })} onClick={() => undoRound(part)} />
        )}
        {stage === "between" && (
          <Button icon={Flag} label={t("tournament-close")} onClick={() => part.send({ do: "close", closed: true })} />
        )}
        {stage === "over" && closed && (
          <Button
            icon={RotateCcw}
            label={t("tournament-reopen")}
            onClick={() => part.send({ do: "close", closed: false })}
          />
        )}
        <Button icon={Trash2} look="quiet" label={t("tournament-delete")} onClick={() => remove(part)} />
      </div>
      {hasRounds({ system }) && <small>{t("not-endorsed")}</small>}
    </>
  );
}
