import { Bot, ChevronRight, Hand, type IconNode, Scale, SlidersHorizontal, Timer } from "lucide";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Marks } from "../api/types";
import { useReply } from "../api/useReply";
import { Diagram } from "../board/Board";
import { startGame } from "../game/startGame";
import { Menu } from "../shell/Menu";
import { Link, useTitle } from "../shell/router";
import { chooseLanguage, LANGUAGES, language, t } from "../shell/words";
import { Button } from "../ui/Button";
import { Fault } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { GameShelf } from "./GameShelf";
import { NewGameDialog, type Opponent } from "./NewGameDialog";

const PIN_FEN = "r1bqkbnr/ppp2ppp/2np4/1B2p3/3PP3/5N2/PPP2PPP/RNBQK2R";
const PIN_MARKS: Marks = { rings: ["b5"], arrows: [{ from: "b5", to: "e8" }], crosses: [], dots: [], regions: null };

function CardWords({ title, text }: { title: string; text: string }) {
  return (
    <>
      <span>
        <b>{title}</b> <span>{text}</span>
      </span>
      <Icon shape={ChevronRight} />
    </>
  );
}

function Tool({ to, icon, ...words }: { to: string; icon: IconNode; title: string; text: string }) {
  return (
    <li>
      <Link to={to} class="card">
        <span class="emblem">
          <Icon shape={icon} />
        </span>
        <CardWords {...words} />
      </Link>
    </li>
  );
}

function Masthead() {
  const other = language.get() === "en" ? "de" : "en";
  return (
    <header class="masthead">
      <span class="logo">
        <i data-piece="white knight" />
      </span>
      <h1 tabIndex={-1}>Touchmove</h1>
      <button type="button" class="button" data-look="quiet" lang={other} onClick={() => chooseLanguage(other)}>
        {LANGUAGES[other]}
      </button>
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

export function HomeScreen() {
  const options = useReply(api.options, []);
  const [opponent, setOpponent] = useState<Opponent | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const trouble = options && !options.ok ? options.failure.error : fault;
  const playAtOnce = async () => setFault((await startGame({}))?.error ?? null);
  useTitle();
  return (
    <div class="home">
      <Masthead />
      <main>
        <section class="welcome">
          <div class="welcome-words">
            <h2>{t("welcome")}</h2>
            <p>{t("welcome-text")}</p>
            {trouble && <Fault text={trouble} />}
            <div class="together">
              <button type="button" class="card" onClick={playAtOnce}>
                <span class="emblem">
                  <i data-piece="white pawn" />
                  <i data-piece="black pawn" />
                </span>
                <CardWords title={t("play-together")} text={t("play-together-text")} />
              </button>
              <Button icon={SlidersHorizontal} label={t("play-with-choices")} onClick={() => setOpponent("person")} />
            </div>
            <button type="button" class="card" onClick={() => setOpponent("computer")}>
              <span class="emblem">
                <Icon shape={Bot} />
              </span>
              <CardWords title={t("play-computer")} text={t("play-computer-text")} />
            </button>
          </div>
          <div class="welcome-picture" aria-hidden="true">
            <Diagram fen={PIN_FEN} marks={PIN_MARKS} />
            <div class="sentence" data-tone="refusal">
              <span class="badge">
                <Icon shape={Hand} />
              </span>
              <p class="text">{t("welcome-example")}</p>
            </div>
          </div>
        </section>
        <GameShelf stage="playing" title={t("games-playing")} />
        <section class="shelf">
          <h2>{t("wooden-board")}</h2>
          <ul class="cards">
            <Tool to="/referee" icon={Scale} title={t("referee-title")} text={t("referee-text")} />
            <Tool to="/clock" icon={Timer} title={t("clock-title")} text={t("clock-text")} />
          </ul>
        </section>
        <GameShelf stage="over" title={t("games-over")} />
      </main>
      <Credits />
      {opponent && options?.ok && (
        <NewGameDialog opponent={opponent} options={options.value} onClose={() => setOpponent(null)} />
      )}
    </div>
  );
}
