import { Eye, Flag } from "lucide";
import type { RoomGame } from "../api/types";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { askToEndGame } from "../game/endGame";
import { IconButton } from "../ui/Button";
import { CardLink } from "../ui/Card";

const labelsOf = ({ players }: RoomGame) => ({
  white: players.white?.name ?? t("side", { side: "white" }),
  black: players.black?.name ?? t("side", { side: "black" }),
});

/** Games that are being played in the room. Anybody can watch one, and the host can end it. */
export function RoomGames({ title, games, isHost }: { title: string; games: RoomGame[]; isHost: boolean }) {
  if (games.length === 0) return null;
  return (
    <section class="shelf">
      <h2>{title}</h2>
      <div class="cards">
        {games.map((game) => (
          <div key={game.id} class="room-game">
            <CardLink
              to={pages.game(game.id)}
              icon={Eye}
              title={t("game-title", labelsOf(game))}
              text={t("room-watch")}
            />
            {isHost && (
              <IconButton
                icon={Flag}
                label={t("end-game-of", labelsOf(game))}
                onClick={() => askToEndGame({ id: game.id, labels: labelsOf(game) })}
              />
            )}
          </div>
        ))}
      </div>
    </section>
  );
}
