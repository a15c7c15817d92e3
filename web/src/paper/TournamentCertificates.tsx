import { ArrowLeft } from "lucide";
import type { StandingView, TournamentView } from "../api/types";
import { pages } from "../base/routes";
import { t } from "../base/words";
import type { CertificateWords } from "../lessons/Certificate";
import { Notice } from "../shell/Notice";
import { nameOf, PLAYED, useTournament } from "../tournaments/useTournament";
import { IconLink } from "../ui/links";
import { Certificates } from "./Certificates";

/** Gold, silver and bronze. Nobody takes home a paper that says they came last. */
const MEDALS = ["king", "rook", "pawn"];

function gamesOf({ rounds }: TournamentView, player: number): number {
  const played = rounds.flatMap(({ boards }) => boards).filter(({ result }) => result && PLAYED.includes(result));
  return played.filter(({ players }) => players.white === player || players.black === player).length;
}

const pointsInWords = (points: string) =>
  t("paper-points", { points, kind: { "½": "half", "1": "whole" }[points] ?? "other" });

function certificate(view: TournamentView, { player, place, points, is_counted }: StandingView): CertificateWords {
  const hasScored = is_counted && points !== "0";
  const medal = hasScored ? MEDALS[place - 1] : undefined;
  const facts = { place, points: pointsInWords(points), games: gamesOf(view, player) };
  const forPlaying = hasScored ? t("paper-scored", facts) : t("paper-played", facts);
  const text = medal ? t("paper-place", facts) : forPlaying;
  return { piece: medal ?? "knight", title: view.plan.name, name: nameOf(view, player), text };
}

/** One for everybody who has played a game, the winner first. */
export function TournamentCertificates({ id }: { id: string }) {
  const tournament = useTournament(id);
  if (tournament === null) return null;
  if (typeof tournament === "string") return <Notice title={t("tournament-unavailable")} text={tournament} />;
  const { view } = tournament;
  const isOver = view.stage === "over";
  const isDue = ({ player }: StandingView) => isOver && !view.entrants[player]?.is_erased && gamesOf(view, player) > 0;
  return (
    <Certificates
      certificates={view.standings.filter(isDue).map((standing) => certificate(view, standing))}
      whyNone={isOver ? t("paper-no-games") : t("paper-not-over")}
      corner={<IconLink to={pages.tournament(id)} icon={ArrowLeft} label={t("to-tournament")} />}
    />
  );
}
