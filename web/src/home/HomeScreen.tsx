import { Send, SlidersHorizontal, TabletSmartphone } from "lucide";
import { useState } from "preact/hooks";
import { Animal } from "../animals/Animal";
import { REFEREE } from "../animals/cast";
import type { Marks, NewGame } from "../api/types";
import { useReply } from "../api/useReply";
import { useTitle } from "../base/router";
import { pages } from "../base/routes";
import { useStore } from "../base/store";
import { language, t } from "../base/words";
import { Diagram } from "../board/Board";
import { GameShelf } from "../game/GameShelf";
import { Duties, movesTitle, useLinkGames } from "../links/Duties";
import { AnimalShelf } from "../new-game/AnimalShelf";
import { type AnimalChoice, nextLevel, sitDownWith } from "../new-game/animalGame";
import type { Opponent } from "../new-game/draft";
import { NewGameDialog } from "../new-game/NewGameDialog";
import { startGame } from "../new-game/startGame";
import { ThisDevice, UnsavedWarning, UpdateCard } from "../offline/ThisDevice";
import { peopleCalls } from "../people/calls";
import { PlayerChip } from "../people/PlayerChip";
import { room } from "../people/room";
import { Doorway, useSharedLink } from "../people/Share";
import { chooseLanguage, languages } from "../shell/language";
import { Menu } from "../shell/Menu";
import { Button } from "../ui/Button";
import { CardButton, CardLink } from "../ui/Card";
import { Fault } from "../ui/Field";
import { NextSteps } from "./NextSteps";
import { Places, PlacesButton } from "./Places";

const PIN_FEN = "r1bqkbnr/ppp2ppp/2np4/1B2p3/3PP3/5N2/PPP2PPP/RNBQK2R";
const PIN_MARKS: Marks = { rings: ["b5"], arrows: [{ from: "b5", to: "e8" }], crosses: [], dots: [], regions: null };

function Masthead() {
  const view = useStore(room);
  const other = [...languages.keys()].find((tag) => tag !== language.get()) ?? "en";
  return (
    <header class="masthead">
      <span class="logo">
        <i data-piece="white knight" />
      </span>
      <h1 tabIndex={-1}>Touchmove</h1>
      {view?.on_device.length ? (
        <PlayerChip view={view} />
      ) : (
        <button type="button" class="button" data-look="quiet" lang={other} onClick={() => chooseLanguage(other)}>
          {languages.get(other)}
        </button>
      )}
      <PlacesButton isHost={view?.is_host ?? false} />
      <Menu />
    </header>
  );
}

function Credits() {
  return (
    <footer class="credits">
      <p>{t("credit-free")}</p>
      <p>
        {t("credit-pieces")}{" "}
        <a href="https://creativecommons.org/licenses/by-sa/3.0/" rel="license noreferrer">
          CC BY-SA 3.0
        </a>
      </p>
      <p>{t("credit-others")}</p>
    </footer>
  );
}

function Example() {
  return (
    <div class="welcome-picture" aria-hidden="true">
      <Diagram fen={PIN_FEN} marks={PIN_MARKS} />
      <div class="sentence" data-tone="refusal">
        <span class="badge">
          <Animal species={REFEREE} mood="thinking" />
        </span>
        <p class="text">{t("welcome-example")}</p>
      </div>
    </div>
  );
}

/** A host whom others can reach has the code to show them, in place of the picture. */
function HostPicture() {
  return useSharedLink(pages.home())?.reachable ? <Doorway upright codeOnly /> : <Example />;
}

/** The offline app has no room that another device could join. */
function PlayApart() {
  if (IS_OFFLINE_APP) return <CardLink to={pages.links()} icon={Send} title={t("link-title")} text={t("link-text")} />;
  return <CardLink to={pages.room()} icon={TabletSmartphone} title={t("play-apart")} text={t("play-apart-text")} />;
}

function Greeting({ player }: { player?: string }) {
  return (
    <div class="greeting">
      <Animal species={REFEREE} mood={player ? "happy" : "calm"} />
      <h2>{player ? t("welcome-back", { player }) : t("welcome")}</h2>
      <p>{t("welcome-text")}</p>
    </div>
  );
}

export function HomeScreen() {
  const view = useStore(room);
  const reply = useReply(peopleCalls.options, [view?.me?.id]);
  const options = reply?.ok ? reply.value : null;
  const [opponent, setOpponent] = useState<Opponent | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const play = async (game: NewGame) => setFault((await startGame(game))?.error ?? null);
  const playAnimal = async (animal: AnimalChoice) =>
    options && setFault((await sitDownWith(animal, options))?.error ?? null);
  const chooseAnimal = () => setOpponent({ kind: "computer" });
  const duties = useLinkGames().filter(({ duty }) => duty !== "wait");
  useTitle(movesTitle(duties));
  return (
    <div class="home">
      <Masthead />
      <main>
        <section class="welcome">
          <div class="welcome-words">
            <Greeting player={view?.me?.name} />
            <Fault text={reply && !reply.ok ? reply.failure.error : fault} />
            {IS_OFFLINE_APP && <UnsavedWarning />}
            {IS_OFFLINE_APP && <UpdateCard />}
            <Duties games={duties} />
            <NextSteps options={options} onPlay={playAnimal} onChooseAnimal={chooseAnimal} />
          </div>
          {view?.is_host && !IS_OFFLINE_APP ? <HostPicture /> : <Example />}
        </section>
        <div class="ways-to-play">
          <div class="together">
            <CardButton title={t("play-together")} text={t("play-together-text")} onClick={() => play({})} />
            <Button
              icon={SlidersHorizontal}
              label={t("play-with-choices")}
              onClick={() => setOpponent({ kind: "beside" })}
            />
          </div>
          <CardButton
            icon={{ species: "fox" }}
            title={t("play-computer")}
            text={t("play-computer-text")}
            onClick={chooseAnimal}
          />
          <PlayApart />
        </div>
        <GameShelf stage="playing" title={t("games-playing")} except={duties.map(({ id }) => id)} />
        {options && (
          <section class="shelf">
            <h2>{t("shelf")}</h2>
            <p class="aside">{t("shelf-count", { count: options.beaten.length })}</p>
            <AnimalShelf options={options} next={nextLevel(options)} onPlay={playAnimal} />
          </section>
        )}
        <Places isHost={view?.is_host ?? false} />
        {IS_OFFLINE_APP && <ThisDevice />}
        <GameShelf stage="over" title={t("games-over")} />
      </main>
      <Credits />
      {opponent && options && <NewGameDialog opponent={opponent} options={options} onClose={() => setOpponent(null)} />}
    </div>
  );
}
