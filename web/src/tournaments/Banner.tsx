import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import type { TournamentView } from "../api/types";
import { language, t } from "../base/words";
import { Icon } from "../ui/Icon";
import { GIVER, hasStandings, nameOf } from "./useTournament";

interface BannerProps {
  icon: IconNode;
  headline: string;
  text: string;
  children?: ComponentChildren;
}

/** What matters now, and the buttons for it. */
export function Banner({ icon, headline, text, children }: BannerProps) {
  return (
    <div class="tourney-banner">
      <span class="emblem">
        <Icon shape={icon} />
      </span>
      <div class="tourney-words">
        <h2>{headline}</h2>
        <p>{text}</p>
      </div>
      <div class="tourney-buttons">{children}</div>
    </div>
  );
}

export function simulScore(view: TournamentView): string {
  return view.simul ? t("simul-score", { player: nameOf(view, GIVER), ...view.simul }) : "";
}

export function placeWords(view: TournamentView, me: number): string {
  const standing = view.standings.find(({ player }) => player === me);
  return standing
    ? t("my-place", { place: standing.place, count: view.standings.length, points: standing.points })
    : "";
}

export function winnerWords(view: TournamentView): string {
  if (view.simul) return simulScore(view);
  if (!hasStandings(view)) return t("no-games-finished");
  const winners = view.standings.filter(({ place }) => place === 1).map(({ player }) => nameOf(view, player));
  return t("tournament-winners", { count: winners.length, names: new Intl.ListFormat(language.get()).format(winners) });
}
