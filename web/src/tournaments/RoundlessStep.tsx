import { Award, Flag, Play, Printer, Settings2, Swords, Trophy, UserPlus } from "lucide";
import type { TournamentView } from "../api/types";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { ButtonLink } from "../ui/links";
import { AddPlayersDialog } from "./AddPlayersDialog";
import { Banner, simulScore, winnerWords } from "./Banner";
import { changePlan } from "./MorePanel";
import { GIVER, nameOf, type Part } from "./useTournament";

function beforeTheStart(view: TournamentView): string {
  if (view.system === "drop-in") return IS_OFFLINE_APP ? t("next-add-players") : t("next-drop-in");
  return view.entrants.length > 0 ? t("next-simul", { player: nameOf(view, GIVER) }) : t("next-giver");
}

function meanwhile(view: TournamentView): string {
  const lacksScreen = view.simul && view.plan.venue === "screens" && !view.entrants[GIVER]?.is_here;
  if (lacksScreen) return t("next-giver-device", { player: nameOf(view, GIVER) });
  if (view.simul) return simulScore(view);
  return view.is_closed ? t("next-last-games") : t("next-drop-in-results", { venue: view.plan.venue ?? "both" });
}

/** Tells the host of a drop-in tournament or a simul what to do next. */
export function RoundlessStep(part: Part) {
  const { view } = part.tournament;
  const { id, stage, status, system, entrants, is_closed: isClosed } = view;
  if (stage === "over") {
    return (
      <Banner icon={Trophy} headline={status} text={winnerWords(view)}>
        <ButtonLink to={pages.tournamentCertificates(id)} icon={Award} label={t("tournament-certificates")} />
        <ButtonLink to={pages.tournamentPrint(id)} icon={Printer} label={t("print-crosstable")} />
      </Banner>
    );
  }
  const addPlayers = () => part.open((now) => <AddPlayersDialog {...now} />);
  const add = <Button icon={UserPlus} label={t("add-players")} onClick={addPlayers} />;
  if (stage === "entering") {
    return (
      <Banner icon={UserPlus} headline={status} text={beforeTheStart(view)}>
        <Button icon={Settings2} label={t("plan-change")} onClick={() => changePlan(part)} />
        {entrants.length < 2 && add}
        <Button
          icon={Play}
          look="primary"
          label={t("start-games")}
          unavailable={system === "simul" && entrants.length < 2}
          onClick={() => part.send({ do: "start", round: 1 })}
        />
      </Banner>
    );
  }
  return (
    <Banner icon={Swords} headline={status} text={meanwhile(view)}>
      {!isClosed && add}
      <Button
        icon={isClosed ? Play : Flag}
        label={isClosed ? t("tournament-reopen") : t("no-new-games")}
        onClick={() => part.send({ do: "close", closed: !isClosed })}
      />
    </Banner>
  );
}
