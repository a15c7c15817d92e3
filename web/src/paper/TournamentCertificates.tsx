import { ArrowLeft } from "lucide";
import type { StandingView, TournamentView } from "../api/types";
import { pages } from "../base/routes";
import { t } from "../base/words";
import type { CertificateWords } from "../lessons/Certificate";
import { Notice } from "../shell/Notice";
import { GIVER, nameOf, useTournament } from "../tournaments/useTournament";
import { IconLink } from "../ui/links";
import { Certificates } from "./Certificates";

/** Gold, silver and bronze. Nobody takes home a paper that says they came last. */
const MEDALS = ["king", "rook", "pawn"];

const pointsInWords = (points: string) =>
  t("paper-points", { points, kind: { "½": "half", "1": "whole" }[points] ?? "other" });

type Award = Omit<CertificateWords, "title">;

function forPlayer(view: TournamentView, { player, place, points, games, is_counted }: StandingView): Award {
  const hasScored = is_counted && points !== "0";
  const medal = hasScored ? MEDALS[place - 1] : undefined;
  const facts = { place, games, points: pointsInWords(points) };
  const forPlaying = hasScored ? t("paper-scored", facts) : t("paper-played", facts);
  return { piece: medal ?? "knight", name: nameOf(view, player), text: medal ? t("paper-place", facts) : forPlaying };
}

function forSimul(view: TournamentView, { player, points, games }: StandingView): Award {
  const name = nameOf(view, player);
  if (player === GIVER)
    return { piece: "king", name, text: t("paper-gave-simul", { games, points: pointsInWords(points) }) };
  const outcome = { "0": "played", "½": "drew" }[points] ?? "won";
  const piece = { "0": "knight", "½": "rook" }[points] ?? "king";
  return { piece, name, text: t("paper-simul", { outcome, player: nameOf(view, GIVER) }) };
}

function awards(view: TournamentView): Award[] {
  const players = view.standings.filter(({ player, games }) => games > 0 && !view.entrants[player]?.is_erased);
  const teams = view.teams.flatMap(({ name, place, points }) => {
    const piece = points !== "0" && MEDALS[place - 1];
    return piece ? [{ piece, name, text: t("paper-team-place", { place }) }] : [];
  });
  return [...players.map((standing) => (view.simul ? forSimul : forPlayer)(view, standing)), ...teams];
}

/** One for everybody who has played a game, the winner first, and for the best three teams. */
export function TournamentCertificates({ id }: { id: string }) {
  const tournament = useTournament(id);
  if (tournament === null) return null;
  if (typeof tournament === "string") return <Notice title={t("tournament-unavailable")} text={tournament} />;
  const { view } = tournament;
  const isOver = view.stage === "over";
  return (
    <Certificates
      certificates={isOver ? awards(view).map((award) => ({ ...award, title: view.plan.name })) : []}
      whyNone={isOver ? t("paper-no-games") : t("paper-not-over")}
      corner={<IconLink to={pages.tournament(id)} icon={ArrowLeft} label={t("to-tournament")} />}
    />
  );
}
