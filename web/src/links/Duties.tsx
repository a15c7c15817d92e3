import { Hourglass, Send, Swords } from "lucide";
import type { LinkGame } from "../api/types";
import { useReply } from "../api/useReply";
import { pages } from "../base/routes";
import { language, t } from "../base/words";
import { useMyId } from "../people/room";
import { CardLink } from "../ui/Card";
import { linkCalls } from "./calls";

const ICONS = { move: Swords, share: Send, wait: Hourglass, nothing: Hourglass };

export const dutyTitle = ({ duty, opponent }: Omit<LinkGame, "id">) => t("link-duty", { duty, player: opponent });

export function useLinkGames(): LinkGame[] {
  const reply = useReply(linkCalls.games, [useMyId()]);
  return reply?.ok ? reply.value.games : [];
}

/** For the tab, as in "Your move against Grandma and Tom". */
export function movesTitle(games: LinkGame[]): string | undefined {
  const opponents = new Set(games.filter(({ duty }) => duty === "move").map(({ opponent }) => opponent));
  if (opponents.size > 0)
    return dutyTitle({ duty: "move", opponent: new Intl.ListFormat(language.get()).format(opponents) });
  return games[0] && dutyTitle(games[0]);
}

/** Games by link, each with what is to be done in it. */
export function Duties({ games }: { games: LinkGame[] }) {
  if (games.length === 0) return null;
  return (
    <ul class="cards duties">
      {games.map((game) => (
        <li key={game.id} data-duty={game.duty}>
          <CardLink to={pages.game(game.id)} icon={ICONS[game.duty]} title={dutyTitle(game)} text={t("link-game")} />
        </li>
      ))}
    </ul>
  );
}
