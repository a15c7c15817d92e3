import { ArrowLeftRight, Check, ChevronDown, Grid2x2, Info, Plus, Repeat, Tablet, Unlink } from "lucide";
import { useState } from "preact/hooks";
import type { BoardResult, BoardView, TournamentCommand, TournamentView } from "../api/types";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault, Select } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";
import { hasRounds, idOf, idsAt, nameOf, namesAt, type Part, PLAYED, resultWords } from "./useTournament";

const UNPLAYED: BoardResult[] = ["+-", "-+", "--"];

interface BoardProps extends Part {
  round: number;
  number: number;
  /** As it was when the dialog opened. If it has changed, the server refuses. */
  board: BoardView;
}

type Give = (command: TournamentCommand) => () => void;

const optionsOf = (view: TournamentView, players: number[]) =>
  players.map((player) => ({ value: idOf(view, player), label: nameOf(view, player) }));

function SwapPlayers({
  view,
  round,
  board,
  give,
}: {
  view: TournamentView;
  round: number;
  board: BoardView;
  give: Give;
}) {
  const own = [board.players.white, board.players.black];
  const sheet = view.rounds[round - 1];
  const seated = sheet?.boards.filter(({ result }) => !result).flatMap(({ players }) => [players.white, players.black]);
  const others = [...(sheet?.without_board.map(({ player }) => player) ?? []), ...(seated ?? [])].filter(
    (player) => !own.includes(player),
  );
  const [player, setPlayer] = useState(idOf(view, board.players.black));
  const [other, setOther] = useState(idOf(view, others[0] ?? -1));
  if (others.length === 0) return null;
  return (
    <details>
      <summary>
        {t("swap-players")}
        <Icon shape={ChevronDown} />
      </summary>
      <div class="inset">
        <Select label={t("swap-who")} options={optionsOf(view, own)} value={player} onChange={setPlayer} />
        <Select label={t("swap-with")} options={optionsOf(view, others)} value={other} onChange={setOther} />
        <Button icon={Repeat} label={t("swap-do")} onClick={give({ do: "swap", round, player, other })} />
      </div>
    </details>
  );
}

export function BoardDialog({ tournament: { view, order }, round, number, board, close }: BoardProps) {
  const [result, setResult] = useState(board.result);
  const { fault, run } = useTask();
  const players = idsAt(view, board);
  const names = namesAt(view, board);
  const isLast = round === view.rounds.length;
  const hasStarted = !isLast || view.stage !== "paired";
  const isOpen = isLast && !board.result;
  const give: Give = (command) => () =>
    run(
      () => order(command),
      () => {
        close();
        if (command.do !== "result") announce(t("board-changed", { number }));
      },
    );
  const usual: BoardResult[] = hasStarted ? [...PLAYED, ...UNPLAYED, "0-0"] : UNPLAYED;
  // A file may have brought a rarer one.
  const results = board.result && !usual.includes(board.result) ? [...usual, board.result] : usual;
  const options = results.map((value): { value: BoardResult | null; label: string } => ({
    value,
    label: resultWords(value, names),
  }));
  if (isLast && !(board.game && board.result)) options.push({ value: null, label: t("result-none") });
  const venue = board.venue === "screens" ? "wooden" : "screens";
  const canSwapSides = hasRounds(view) ? !(board.game && board.result) : isOpen && view.system === "drop-in";
  const note = isLast ? isOpen && board.game && t("board-running") : t("board-earlier");
  return (
    <Dialog
      title={hasRounds(view) ? t("board-title", { round, number }) : t("game-number", { number })}
      onClose={close}
      submit={{
        icon: Check,
        label: t("result-save"),
        onSubmit: give({ do: "result", round, board: number, players, result }),
      }}
    >
      {note && (
        <p class="suggestion">
          <Icon shape={Info} />
          {note}
        </p>
      )}
      <Choice legend={t("board-players", names)} layout="list" options={options} value={result} onChange={setResult} />
      <div class="tourney-buttons">
        {canSwapSides && (
          <Button
            icon={ArrowLeftRight}
            label={t("swap-sides")}
            onClick={give({ do: "swap", round, player: players.white, other: players.black })}
          />
        )}
        {isOpen && hasStarted && (venue === "wooden" || !IS_OFFLINE_APP) && (
          <Button
            icon={venue === "screens" ? Tablet : Grid2x2}
            label={t("venue-move", { venue })}
            onClick={give({ do: "venue", round, players, venue })}
          />
        )}
        {!hasStarted && view.system === "swiss" && (
          <Button icon={Unlink} label={t("remove-board")} onClick={give({ do: "remove-board", round, players })} />
        )}
      </div>
      {isOpen && view.system === "swiss" && <SwapPlayers {...{ view, round, board, give }} />}
      <Fault text={fault} />
    </Dialog>
  );
}

export function AddBoardDialog({ tournament: { view, order }, close }: Part) {
  // Those with no bye first, and among them the best first, as a pairing would take them.
  const [free] = useState(() => {
    const place = (player: number) => view.standings.findIndex((standing) => standing.player === player);
    return [...(view.rounds.at(-1)?.without_board ?? [])]
      .sort((a, b) => Number(Boolean(a.bye)) - Number(Boolean(b.bye)) || place(a.player) - place(b.player))
      .map(({ player }) => player);
  });
  const [white, setWhite] = useState(idOf(view, free[0] ?? -1));
  const [black, setBlack] = useState(idOf(view, free[1] ?? -1));
  const { fault, run } = useTask();
  function done(after: TournamentView) {
    close();
    announce(t("board-changed", { number: after.rounds.at(-1)?.boards.length ?? 0 }));
  }
  const onSubmit = () =>
    run(() => order({ do: "add-board", round: view.rounds.length, players: { white, black } }), done);
  // Choosing the other side's player swaps the two.
  const choose = (one: string, setOne: typeof setWhite, other: string, setOther: typeof setWhite) => (id: string) => {
    if (id === other) setOther(one);
    setOne(id);
  };
  const options = optionsOf(view, free);
  return (
    <Dialog title={t("add-board")} onClose={close} submit={{ icon: Plus, label: t("add-board-do"), onSubmit }}>
      <Select
        label={t("side", { side: "white" })}
        options={options}
        value={white}
        onChange={choose(white, setWhite, black, setBlack)}
      />
      <Select
        label={t("side", { side: "black" })}
        options={options}
        value={black}
        onChange={choose(black, setBlack, white, setWhite)}
      />
      <Fault text={fault} />
    </Dialog>
  );
}
