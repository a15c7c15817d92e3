import { Presentation } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomGame, TournamentStage, TournamentView } from "../api/types";
import { announce, useAnnouncement } from "../base/announcer";
import { pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { Knocks } from "../host/Knocks";
import { RoomGames } from "../lobby/RoomGames";
import { PlayerChip } from "../people/PlayerChip";
import { room } from "../people/room";
import { Sheet } from "../shell/Sheet";
import { Choice } from "../ui/Choice";
import { Fault } from "../ui/Field";
import { IconLink } from "../ui/links";
import { GamesPanel } from "./GamesPanel";
import { MorePanel } from "./MorePanel";
import { MyGames } from "./MyGames";
import { MyRound } from "./MyRound";
import { NextStep } from "./NextStep";
import { PlayersPanel } from "./PlayersPanel";
import { RoundlessStep } from "./RoundlessStep";
import { RoundPanel } from "./RoundPanel";
import { StandingsPanel } from "./Standings";
import { GIVER, hasRounds, idOf, idsAt, namesAt, type Part, resultWords, type Tournament } from "./useTournament";

const PANELS = { round: RoundPanel, standings: StandingsPanel, players: PlayersPanel, more: MorePanel };
type Tab = keyof typeof PANELS;

function usualTab(stage: TournamentStage, isHost: boolean): Tab {
  if (stage === "entering") return "players";
  // The host stays with the boards, to see that the last result went to the right one.
  return stage === "over" || (stage === "between" && !isHost) ? "standings" : "round";
}

/** The games in the room that must end before the round can start. */
function gamesInTheWay(view: TournamentView, games: RoomGame[]): RoomGame[] {
  const boards = view.stage === "paired" ? (view.rounds.at(-1)?.boards ?? []) : [];
  const needed = boards.filter(({ result }) => !result).flatMap((board) => Object.values(idsAt(view, board)));
  if (view.simul && view.stage === "playing") {
    const guests = view.rounds[0]?.without_board.map(({ player }) => player) ?? [];
    needed.push(...[GIVER, ...guests].map((player) => idOf(view, player)));
  }
  return games.filter(({ players }) => Object.values(players).some((player) => player && needed.includes(player.id)));
}

/** A value that lapses when the tournament moves on. */
function useUntilNextStage<T>(view: TournamentView): [T | undefined, (value: T) => void] {
  const moment = `${view.stage} ${view.rounds.length}`;
  const [held, hold] = useState<{ value: T; moment: string } | null>(null);
  useEffect(() => hold((before) => (before?.moment === moment ? before : null)), [moment]);
  return [held?.moment === moment ? held.value : undefined, (value) => hold({ value, moment })];
}

function useResultNews(view: TournamentView, isHost: boolean): void {
  const known = useRef(view);
  useEffect(() => {
    const before = known.current;
    known.current = view;
    const news = view.rounds.flatMap(({ boards }, round) =>
      boards.map((board, index) => {
        const was = before.rounds[round]?.boards[index];
        if (!isHost || !was || was.result === board.result) return null;
        const result = board.result ? resultWords(board.result, namesAt(view, board)) : t("result-none");
        return view.system === "drop-in" ? result : t("result-news", { number: index + 1, result });
      }),
    );
    announce(...news);
  }, [view]);
}

/** When the button that had the focus goes with a change, the focus moves to the panel's heading. */
function useFocusKeeper(): void {
  const hadFocus = useRef(false);
  hadFocus.current ||= document.activeElement !== document.body;
  useEffect(() => {
    if (hadFocus.current && document.activeElement === document.body) {
      document.querySelector<HTMLElement>(".tourney-panel h2")?.focus({ preventScroll: true });
    }
    hadFocus.current = false;
  });
}

export function TournamentScreen({ tournament, isHost }: { tournament: Tournament; isHost: boolean }) {
  const { view, connected } = tournament;
  const here = useStore(room);
  const [chosenTab, chooseTab] = useUntilNextStage<Tab>(view);
  const [fault, setFault] = useUntilNextStage<string | null>(view);
  const [dialog, setDialog] = useState<{ draw(part: Part): ComponentChildren } | null>(null);
  const part: Part = {
    tournament,
    isHost,
    send: (command) => tournament.order(command).then((reply) => setFault(reply.ok ? null : reply.failure.error)),
    open: (draw) => setDialog({ draw }),
    close: () => setDialog(null),
  };
  useResultNews(view, isHost);
  useAnnouncement(view.status);
  useFocusKeeper();
  const tab = chosenTab ?? usualTab(view.stage, isHost);
  const Panel = tab === "round" && !hasRounds(view) ? GamesPanel : PANELS[tab];
  const [Step, Mine] = hasRounds(view) ? [NextStep, MyRound] : [RoundlessStep, MyGames];
  const tabs: Tab[] = view.stage === "entering" ? ["players"] : ["round", "standings", "players"];
  if (isHost) tabs.push("more");
  // The app's one device is with whoever runs the tournament, whichever child used it last.
  const isPlayersDevice = !IS_OFFLINE_APP && (!isHost || view.me !== null);
  const wall = <IconLink to={pages.tournamentWall(view.id)} icon={Presentation} label={t("tournament-wall")} />;
  return (
    <Sheet title={view.plan.name} corner={isHost ? wall : here && <PlayerChip view={here} />}>
      <div class="stack tourney">
        <Fault text={connected ? null : t("room-offline")} />
        {isHost && <Step {...part} />}
        {isPlayersDevice && <Mine {...part} />}
        <Fault text={fault} />
        {here && <Knocks knocks={here.knocks} />}
        {isHost && here && <RoomGames title={t("games-in-the-way")} games={gamesInTheWay(view, here.games)} isHost />}
        {tabs.length > 1 && (
          <Choice
            hideLegend
            legend={t("tabs")}
            options={tabs.map((value) => ({ value, label: t("tab", { tab: value }) }))}
            value={tab}
            onChange={chooseTab}
          />
        )}
        <div class="stack tourney-panel">
          <Panel key={view.rounds.length} {...part} />
        </div>
      </div>
      {dialog?.draw(part)}
    </Sheet>
  );
}
