import { Megaphone, QrCode, Swords, Trophy } from "lucide";
import { useState } from "preact/hooks";
import type { Challenge, Options, Person, Present, RoomGame, RoomView } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { GameShelf } from "../game/GameShelf";
import type { Opponent } from "../new-game/draft";
import { NewGameDialog } from "../new-game/NewGameDialog";
import { RoomOffline } from "../people/notices";
import { PersonWords } from "../people/Person";
import { PlayerChip } from "../people/PlayerChip";
import { room, useOptions } from "../people/room";
import { Doorway } from "../people/Share";
import { WhoAreYou } from "../people/WhoAreYou";
import { Sheet } from "../shell/Sheet";
import { CardButton, CardLink } from "../ui/Card";
import { Icon } from "../ui/Icon";
import { NextWork } from "../work/NextWork";
import { ChallengeCard } from "./challenges";
import { RoomGames } from "./RoomGames";

const isIn = ({ players }: RoomGame, person: Person | null) =>
  [players.white, players.black].some((player) => player && player.id === person?.id);

/** What waits for this player: their game, their tournament, and challenges. */
function Calls({ view, me, options }: { view: RoomView; me: Person; options: Options | null }) {
  // Those that wait for this player, then their own, then the open ones.
  function urgency({ from, to }: Challenge): number {
    if (to?.id === me.id) return 0;
    return from.id === me.id ? 1 : 2;
  }
  const game = view.games.find((game) => isIn(game, me));
  return (
    <div class="cards challenges">
      {game && (
        <CardLink to={pages.game(game.id)} icon={Swords} title={t("room-own-game")} text={t("room-own-game-text")} />
      )}
      {view.tournament?.has_me && (
        <CardLink
          to={pages.tournament(view.tournament.id)}
          icon={Trophy}
          title={view.tournament.name}
          text={t("room-in-tournament")}
        />
      )}
      {[...view.challenges]
        .sort((a, b) => urgency(a) - urgency(b))
        .map((challenge) => (
          <ChallengeCard key={challenge.id} challenge={challenge} me={me} options={options} />
        ))}
    </div>
  );
}

function Here({ here, onTap }: { here: Present[]; onTap(person: Person): void }) {
  return (
    <section class="shelf">
      <h2>{t("room-here")}</h2>
      <p class="aside">{here.length > 0 ? t("room-here-explained") : t("room-empty")}</p>
      {here.length === 0 && <Doorway />}
      <div class="people">
        {here.map(({ person, is_playing: playing }) => (
          <button key={person.id} type="button" class="person" onClick={() => onTap(person)}>
            <PersonWords person={person}>
              <small>{playing ? t("room-playing") : person.class}</small>
            </PersonWords>
            {playing && <Icon shape={Swords} />}
          </button>
        ))}
      </div>
    </section>
  );
}

export function RoomScreen() {
  const view = useStore(room);
  const options = useOptions();
  const [opponent, setOpponent] = useState<Opponent | null>(null);
  const me = view?.me;
  function watchOrChallenge(person: Person) {
    const game = view?.games.find((game) => isIn(game, person));
    if (game) navigate(pages.game(game.id));
    else setOpponent({ kind: "challenge", to: person });
  }
  return (
    <Sheet title={t("room-title")} corner={view && me && <PlayerChip view={view} />}>
      <RoomOffline />
      {view && !me && <WhoAreYou view={view} />}
      {view && me && (
        <>
          <Calls view={view} me={me} options={options} />
          <NextWork />
          <Here here={view.here} onTap={watchOrChallenge} />
        </>
      )}
      {view && (
        <RoomGames
          title={t("room-games")}
          games={view.games.filter((game) => !isIn(game, view.me))}
          isHost={view.is_host}
        />
      )}
      {view && (
        <section class={me ? "shelf cards" : "shelf narrow"}>
          {me && (
            <CardButton
              icon={Megaphone}
              title={t("open-game")}
              text={t("open-game-text")}
              onClick={() => setOpponent({ kind: "challenge" })}
            />
          )}
          <CardButton
            icon={QrCode}
            title={t("invite")}
            text={t("invite-text")}
            onClick={() => setOpponent({ kind: "invited" })}
          />
        </section>
      )}
      {me && !view.is_host && <GameShelf stage="playing" title={t("games-playing")} />}
      {opponent && options && <NewGameDialog opponent={opponent} options={options} onClose={() => setOpponent(null)} />}
    </Sheet>
  );
}
