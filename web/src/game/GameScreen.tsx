import { useEffect, useState } from "preact/hooks";
import type { Marks, Side, View } from "../api/types";
import { CommandBox } from "../ask/CommandBox";
import { announce, useAnnouncement } from "../base/announcer";
import { useAwakeScreen } from "../base/awake";
import { endpoints } from "../base/routes";
import { faceToFace } from "../base/settings";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { spokenPly } from "../board/spoken";
import { opposite } from "../board/squares";
import { RunningClock } from "../clock/RunningClock";
import { useNearSide } from "../new-game/nearSide";
import { pictureOf } from "../people/pictures";
import { inOwnGame, room } from "../people/room";
import { useRulesInPlay } from "../rulebook/openRule";
import { Notice } from "../shell/Notice";
import { Desk, type Scene } from "../stage/Desk";
import { PlayerBar } from "../stage/PlayerBar";
import { withRulesNote } from "../stage/rulesNote";
import { Stage } from "../stage/Stage";
import { useProof } from "../stage/useProof";
import { animalAt, usePrize } from "./animal";
import { ClaimDialog } from "./ClaimDialog";
import { GameBoard, positionAt } from "./GameBoard";
import { GameMenu } from "./GameMenu";
import { InvitationDesk, useInvited } from "./invitation";
import { MoveList } from "./MoveList";
import { SaveDialog } from "./record";
import { type DeskContext, gameScene, type Hesitation } from "./scenes";
import { useCoach } from "./useCoach";
import { freeSeat, type Game, useGame } from "./useGame";
import { useLink } from "./useLink";
import { useNews } from "./useNews";
import { usePremove } from "./usePremove";
import { useRematch } from "./useRematch";

/** A value that lapses as soon as the game changes. */
function useUntilChange<T>(view: View): [T | null, (value: T | null) => void] {
  const [held, hold] = useState<{ value: T | null; version: number } | null>(null);
  return [held?.version === view.version ? held.value : null, (value) => hold({ value, version: view.version })];
}

function Player({ game, side, plies }: { game: Game; side: Side; plies: number }) {
  const { players, history, turn, verdict, clock } = game.view;
  const { label, computer, presence, level, matched } = players[side];
  // A chosen rating is in the label already.
  const rating = level || matched ? players[side].rating : null;
  const captured = history.slice(0, plies).flatMap((ply) => (ply.side === side && ply.captured) || []);
  const scores = game.view.result.replaceAll("1/2", "½").split("-");
  const score = scores.length === 2 ? scores[side === "white" ? 0 : 1] : null;
  const toMove = !verdict && !clock?.paused && !freeSeat(game.view) && turn === side;
  const { receivedAt, connected } = game;
  const picture = pictureOf(useStore(room), players[side].name);
  const figure = animalAt(game, side) ?? { portrait: picture && { species: picture } };
  return (
    <PlayerBar
      {...{ side, label, computer, rating, toMove, captured }}
      {...figure}
      presence={connected ? presence : null}
    >
      {score && <b class="score">{score}</b>}
      {clock && (
        <RunningClock {...{ clock, side, receivedAt, connected }} player={label} warns={game.sides.includes(side)} />
      )}
    </PlayerBar>
  );
}

function GameDesk({ proofScene, ...context }: Omit<DeskContext, "hesitation" | "hesitate"> & { proofScene?: Scene }) {
  const [hesitation, hesitate] = useUntilChange<Hesitation>(context.game.view);
  const scene = proofScene ?? gameScene({ ...context, hesitation, hesitate });
  useAnnouncement(!proofScene && scene.spoken);
  const { moves, rules_note } = context.game.view;
  // Until both have moved, the sentence itself explains the rules.
  return <Desk scene={moves.length < 2 ? scene : withRulesNote(scene, rules_note)} />;
}

function Table({ game: uncoached }: { game: Game }) {
  const coach = useCoach(uncoached);
  const game = coach ? { ...uncoached, step: coach.step } : uncoached;
  const { view, sides } = game;
  const atOneScreen = sides.length === 2;
  const playing = !view.verdict && sides.length > 0;
  const facing = useStore(faceToFace) && atOneScreen;
  const [near, flip] = useNearSide(view.id, sides[0] ?? "white");
  const [lookingAt, lookAt] = useUntilChange<number>(view);
  const [dialog, setDialog] = useState<"save" | "claim" | null>(null);
  const [toldMarks, setToldMarks] = useState<Marks | null>(null);
  const proof = useProof(view.verdict, (plies) => positionAt(view, plies));
  const far = opposite(near);
  const plies = lookingAt ?? view.history.length;
  const doubt = lookingAt === null ? coach?.doubt : null;
  const premove = usePremove(game);
  const invited = useInvited(game);
  // Across a table the players swap sides and keep their chairs.
  const rematch = useRematch(game, facing ? far : undefined);
  const prize = usePrize(game);
  const link = useLink(game);
  useNews(game);
  useRulesInPlay(view.rules);
  useEffect(() => {
    inOwnGame.set(playing);
    return () => inOwnGame.set(false);
  }, [playing]);
  useAwakeScreen(!view.verdict && !view.by_link);

  function go(to: number) {
    const ply = view.history[to - 1];
    proof.close();
    lookAt(to === view.history.length ? null : to);
    announce(ply ? `${ply.number}. ${spokenPly(ply)}` : t("looking-start"));
  }

  function typedMove(text: string) {
    lookAt(null);
    return game.step(view.turn, text);
  }

  const stopLooking = () => lookAt(null);
  const desk = (actingFor: Side[]) => (
    <GameDesk
      {...{ game, lookingAt, stopLooking, flip, rematch, premove, coach, prize, link }}
      join={invited?.ask}
      sides={actingFor}
      proofOpeners={proof.openers}
      proofScene={actingFor.includes(view.turn) && doubt ? doubt.scene : proof.open?.scene}
      open={setDialog}
      faceToFace={atOneScreen ? { on: facing, toggle: () => faceToFace.set(!facing) } : null}
    />
  );
  return (
    <>
      <Stage
        kind={facing ? "face-to-face" : "game"}
        title={t("game-title", { white: view.players.white.label, black: view.players.black.label })}
        tabTitle={link && link.duty !== "nothing" ? link.headline : undefined}
        menu={
          <GameMenu
            game={game}
            atOneScreen={atOneScreen}
            onFlip={flip}
            onSave={() => setDialog("save")}
            pictured={{
              ...positionAt(view, plies),
              near,
              marks: lookingAt === null ? (game.setback ?? view.verdict ?? view).marks : null,
            }}
          />
        }
        strip={<MoveList history={view.history} at={plies} onGo={go} />}
        far={
          <>
            <Player game={game} side={far} plies={plies} />
            {facing && desk([far])}
          </>
        }
        board={
          <GameBoard
            {...{ game, near, lookingAt, premove, toldMarks, coach }}
            faceToFace={facing}
            proof={doubt ?? proof.open}
            onStopLooking={stopLooking}
          />
        }
        near={<Player game={game} side={near} plies={plies} />}
        desk={
          <>
            {game.invitation ? <InvitationDesk game={game} /> : desk(facing ? [near] : sides)}
            {!game.invitation && (
              <CommandBox
                about={{ game: view.id, ply: plies, side: atOneScreen ? undefined : sides[0] }}
                news={[view.version, game.setback?.text, coach?.sentence?.text, doubt?.scene.text]}
                onMove={playing ? typedMove : undefined}
                onMarks={setToldMarks}
              />
            )}
          </>
        }
      />
      {invited?.dialog}
      {dialog === "save" && <SaveDialog pgn={endpoints.gamePgn(view.id)} onClose={() => setDialog(null)} />}
      {dialog === "claim" && <ClaimDialog game={game} onClose={() => setDialog(null)} />}
    </>
  );
}

export function GameScreen({ id }: { id: string }) {
  const game = useGame(id);
  if (game === null) return null;
  // Taking a seat turns a watcher's table into a player's, with their side at the bottom.
  return typeof game === "string" ? (
    <Notice title={t("game-unavailable")} text={game} />
  ) : (
    <Table key={game.sides.join()} game={game} />
  );
}
