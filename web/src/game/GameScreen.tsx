import { ArrowUpDown, Download, Keyboard, Users } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Side, View } from "../api/types";
import { Board } from "../board/Board";
import { readPlacement } from "../board/placement";
import { opposite, SIDES } from "../board/squares";
import { useMoves } from "../board/useMoves";
import type { BoardInput } from "../board/usePointer";
import { announce, useAnnouncement } from "../shell/announcer";
import { useAwakeScreen } from "../shell/awake";
import { Menu } from "../shell/Menu";
import { Notice } from "../shell/Notice";
import { faceToFace } from "../shell/settings";
import { useStore } from "../shell/store";
import { t } from "../shell/words";
import { Desk, type Scene } from "../stage/Desk";
import { PlayerBar } from "../stage/PlayerBar";
import { Stage } from "../stage/Stage";
import { after, numbered, type Shown, useProof } from "../stage/useProof";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { ClaimDialog, SaveDialog } from "./dialogs";
import { GameClock } from "./GameClock";
import { MoveList } from "./MoveList";
import { type DeskContext, gameScene, type Hesitation } from "./scenes";
import { TypedMove } from "./TypedMove";
import { type Game, useGame } from "./useGame";
import { useNews } from "./useNews";

function positionAt(view: View, plies: number): Shown {
  const ply = view.history[plies - 1];
  return ply ? after(ply) : view.start;
}

/** A value that lapses as soon as the game changes. */
function useUntilChange<T>(view: View): [T | null, (value: T | null) => void] {
  const [held, hold] = useState<{ value: T | null; version: number } | null>(null);
  return [held?.version === view.version ? held.value : null, (value) => hold({ value, version: view.version })];
}

function Player({ game, side, plies }: { game: Game; side: Side; plies: number }) {
  const { players, history, turn, verdict, clock } = game.view;
  const captured = history.slice(0, plies).flatMap((ply) => (ply.side === side && ply.captured) || []);
  const score = verdict?.winner ? Number(verdict.winner === side) : "½";
  const toMove = !verdict && !clock?.paused && turn === side;
  return (
    <PlayerBar
      side={side}
      label={players[side].label}
      computer={players[side].computer}
      toMove={toMove}
      captured={captured}
    >
      {verdict && <b class="score">{score}</b>}
      {clock && <GameClock game={game} clock={clock} side={side} />}
    </PlayerBar>
  );
}

function GameDesk({ proofScene, ...context }: Omit<DeskContext, "hesitation" | "hesitate"> & { proofScene?: Scene }) {
  const [hesitation, hesitate] = useUntilChange<Hesitation>(context.game.view);
  const scene = proofScene ?? gameScene({ ...context, hesitation, hesitate });
  useAnnouncement(hesitation && scene.headline);
  return <Desk scene={scene} />;
}

interface GameMenuProps {
  atOneScreen: boolean;
  onFlip(): void;
  onType: (() => void) | null;
  onSave(): void;
}

function GameMenu({ atOneScreen, onFlip, onType, onSave }: GameMenuProps) {
  const content = (close: () => void) => {
    const closing = (action: () => void) => () => {
      close();
      action();
    };
    return (
      <>
        <div class="actions tools">
          <Button icon={ArrowUpDown} label={t("flip")} onClick={closing(onFlip)} />
          {onType && <Button icon={Keyboard} label={t("type-move")} onClick={closing(onType)} />}
          <Button icon={Download} label={t("save-title")} onClick={closing(onSave)} />
        </div>
        {atOneScreen && (
          <Switch
            icon={Users}
            label={t("face-to-face")}
            text={t("face-to-face-explained")}
            on={faceToFace.get()}
            onChange={(on) => closing(() => faceToFace.set(on))()}
          />
        )}
      </>
    );
  };
  return <Menu>{content}</Menu>;
}

function Table({ game }: { game: Game }) {
  const { view, setback } = game;
  const sides = SIDES.filter((side) => game.seats[side]);
  const atOneScreen = sides.length === 2;
  const facing = useStore(faceToFace) && atOneScreen;
  const [near, setNear] = useState<Side>(sides[0] ?? "white");
  const [lookingAt, lookAt] = useUntilChange<number>(view);
  const [dialog, setDialog] = useState<"save" | "claim" | null>(null);
  const [typing, setTyping] = useState(false);
  const proof = useProof(view.verdict, (plies) => positionAt(view, plies));
  const far = opposite(near);
  const plies = lookingAt ?? view.history.length;
  const shown = proof.open?.shown ?? positionAt(view, plies);
  const present = lookingAt === null && !proof.open?.shown;
  const playing = !view.verdict && sides.length > 0;

  const moves = useMoves({
    placement: useMemo(() => readPlacement(shown.fen), [shown.fen, view.version]),
    turn: view.turn,
    legal: present && sides.includes(view.turn) ? view.legal : [],
    across: facing ? far : null,
    attempt: (uci, way) => game.step(view.turn, uci, way),
    onSelect: () => game.setSetback(null),
  });
  useNews(view);
  useAwakeScreen(!view.verdict);
  useAnnouncement(!game.connected && t("offline"));
  useEffect(() => announce(view.status), []);

  function go(to: number) {
    const ply = view.history[to - 1];
    proof.close();
    lookAt(to === view.history.length ? null : to);
    announce(ply ? numbered(ply) : t("looking-start"));
  }

  const flip = () => setNear(far);
  const desk = (actingFor: Side[]) => (
    <GameDesk
      game={game}
      sides={actingFor}
      lookingAt={lookingAt}
      proofOpeners={proof.openers}
      proofScene={proof.open?.scene}
      open={setDialog}
      stopLooking={() => lookAt(null)}
      flip={flip}
      faceToFace={atOneScreen ? { on: facing, toggle: () => faceToFace.set(!facing) } : null}
    />
  );
  const marksNow = setback?.marks ?? view.verdict?.marks ?? view.marks;
  const backToTheGame: BoardInput = { canDrag: () => false, onTap: () => lookAt(null), onDrop() {} };
  const board = (
    <Board
      {...moves}
      near={near}
      faceToFace={facing}
      last={shown.last}
      checked={shown.checked}
      marks={proof.open ? proof.open.marks : present ? marksNow : null}
      tried={present ? setback?.tried : null}
      fallen={present ? view.verdict?.fallen_king : null}
      selected={playing && present ? moves.selected : null}
      input={playing ? (present ? moves.input : backToTheGame) : undefined}
    />
  );
  const typedMove = (text: string) => {
    lookAt(null);
    return game.step(view.turn, text);
  };
  const claimable = view.legal.filter((move) => move.claim);
  const closeDialog = () => setDialog(null);
  return (
    <>
      <Stage
        kind={facing ? "face-to-face" : "game"}
        title={t("game-title", { white: view.players.white.label, black: view.players.black.label })}
        menu={
          <GameMenu
            atOneScreen={atOneScreen}
            onFlip={flip}
            onType={playing ? () => setTyping(true) : null}
            onSave={() => setDialog("save")}
          />
        }
        strip={<MoveList history={view.history} at={plies} onGo={go} />}
        far={
          <>
            <Player game={game} side={far} plies={plies} />
            {facing && desk([far])}
          </>
        }
        board={board}
        near={<Player game={game} side={near} plies={plies} />}
        desk={
          <>
            {desk(facing ? [near] : sides)}
            {playing && <TypedMove asked={typing} onClose={() => setTyping(false)} onMove={typedMove} />}
          </>
        }
      />
      {dialog === "save" && <SaveDialog id={view.id} onClose={closeDialog} />}
      {dialog === "claim" && claimable.length > 0 && (
        <ClaimDialog
          moves={claimable}
          onClose={closeDialog}
          onClaim={(move) => {
            closeDialog();
            game.step(view.turn, `claim:${move.uci}`);
          }}
        />
      )}
    </>
  );
}

export function GameScreen({ id }: { id: string }) {
  const game = useGame(id);
  if (game === null) return null;
  return typeof game === "string" ? <Notice title={t("game-unavailable")} text={game} /> : <Table game={game} />;
}
