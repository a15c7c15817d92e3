import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { NOT_FOUND, type Reply } from "../api/client";
import type {
  BoardResult,
  BoardView,
  BySide,
  NamedPlayer,
  PairingSystem,
  TournamentCommand,
  TournamentView,
} from "../api/types";
import { useLiveChanges } from "../api/useLiveView";
import { useReply } from "../api/useReply";
import { endpoints } from "../base/routes";
import { t } from "../base/words";
import { tournamentCalls } from "./calls";

export interface Tournament {
  view: TournamentView;
  connected: boolean;
  order(command: TournamentCommand): Promise<Reply<TournamentView>>;
  enter(players: NamedPlayer[]): Promise<Reply<TournamentView>>;
  /** For the player at this device, in a drop-in tournament. */
  takePart(playing: boolean): Promise<Reply<TournamentView>>;
}

/** What every part of a tournament's screen is given. */
export interface Part {
  tournament: Tournament;
  isHost: boolean;
  /** For a command without a dialog. Its failure is shown at the top. */
  send(command: TournamentCommand): void;
  /** The dialog is drawn again whenever the tournament changes. */
  open(dialog: (part: Part) => ComponentChildren): void;
  close(): void;
}

/** The tournament as it changes, the reason why there is none, or null while that is not known. */
export function useTournament(id: string): Tournament | string | null {
  const [view, setView] = useState<TournamentView | null>(null);
  const heard = useRef(0);
  const { connected } = useLiveChanges<TournamentView>(endpoints.tournamentLive(id), {
    onMessage(next) {
      if (next.version < heard.current) return;
      heard.current = next.version;
      setView(next);
    },
  });
  // A WebSocket cannot tell why it was refused.
  const reply = useReply(() => tournamentCalls.view(id), [id, connected]);
  useEffect(() => {
    if (reply) show(reply);
  }, [reply]);

  function show(answer: Reply<TournamentView>) {
    if (answer.ok && answer.value.version > heard.current) {
      heard.current = answer.value.version;
      setView(answer.value);
    }
    return answer;
  }

  if (reply && !reply.ok && (!view || reply.status === NOT_FOUND)) return reply.failure.error;
  return (
    view && {
      view,
      connected,
      order: (command) => tournamentCalls.command(id, command).then(show),
      enter: (players) => tournamentCalls.enter(id, players).then(show),
      takePart: (playing) => tournamentCalls.takePart(id, playing).then(show),
    }
  );
}

/** Any other keeps all its games as the boards of round 1. */
export const hasRounds = ({ system }: { system: PairingSystem | null }) => system !== "drop-in" && system !== "simul";

/** The entrant who gives a simul. */
export const GIVER = 0;
export const isGiver = (view: TournamentView, player: number) => view.system === "simul" && player === GIVER;

/** The boards of a round, each with the number by which a command names it. */
export function numberedBoards(view: TournamentView, round: number): { board: BoardView; number: number }[] {
  return (view.rounds[round - 1]?.boards ?? []).map((board, index) => ({ board, number: index + 1 }));
}

/** Those on wood first, as they stand in the room. */
export function runningBoards(view: TournamentView): ReturnType<typeof numberedBoards> {
  const position = ({ table }: BoardView) => table ?? Number.MAX_SAFE_INTEGER;
  const running = numberedBoards(view, 1).filter(({ board }) => !board.result);
  return running.sort((one, other) => position(one.board) - position(other.board));
}

/** What a board is called in the room. In a drop-in tournament only a wooden one has a number, while it is in use. */
export function numberInRoom(view: TournamentView, board: BoardView, number: number): number | null {
  if (view.system !== "drop-in") return number;
  return board.result ? null : board.table;
}

export const isAtBoard = ({ players }: BoardView, player: number) =>
  players.white === player || players.black === player;

export const hasStandings = (view: TournamentView) =>
  hasRounds(view) ? view.rounds_counted > 0 : view.standings.some(({ games, points }) => games > 0 || points !== "0");

export const nameOf = (view: TournamentView, player: number) => view.entrants[player]?.person.name ?? "";
export const idOf = (view: TournamentView, player: number) => view.entrants[player]?.person.id ?? "";

export function namesAt(view: TournamentView, { players }: BoardView): BySide<string> {
  return { white: nameOf(view, players.white), black: nameOf(view, players.black) };
}

export function idsAt(view: TournamentView, { players }: BoardView): BySide<string> {
  return { white: idOf(view, players.white), black: idOf(view, players.black) };
}

/** Those who have neither a board nor a bye in the round that is about to start. */
export function waitingPlayers({ stage, rounds }: TournamentView): number[] {
  const free = stage === "paired" ? (rounds.at(-1)?.without_board ?? []) : [];
  return free.filter(({ bye }) => !bye).map(({ player }) => player);
}

/** Whether the round cannot start yet: only one player can be left over. */
export function lacksBoards(view: TournamentView): boolean {
  const leftOver = view.rounds.at(-1)?.without_board.filter(({ bye }) => bye === "left-over").length ?? 0;
  const waiting = waitingPlayers(view).length;
  return view.system === "swiss" && waiting > 0 && waiting + leftOver > 1;
}

export const PLAYED: BoardResult[] = ["1-0", "1/2-1/2", "0-1"];

export const RESULT_SIGNS: Record<BoardResult, string> = {
  "1-0": "1–0",
  "1/2-1/2": "½–½",
  "0-1": "0–1",
  "+-": "+ / −",
  "-+": "− / +",
  "--": "− / −",
  "0-0": "0–0",
  "1/2-0": "½–0",
  "0-1/2": "0–½",
  adjourned: "…",
};

export function resultWords(result: BoardResult, { white, black }: BySide<string>): string {
  return {
    "1-0": t("result-win", { player: white }),
    "1/2-1/2": t("result-draw", { white, black }),
    "0-1": t("result-win", { player: black }),
    "+-": t("result-absent", { player: black }),
    "-+": t("result-absent", { player: white }),
    "--": t("result-both-absent"),
    "0-0": t("result-both-lose"),
    "1/2-0": t("result-half", { player: white }),
    "0-1/2": t("result-half", { player: black }),
    adjourned: t("result-adjourned"),
  }[result];
}
