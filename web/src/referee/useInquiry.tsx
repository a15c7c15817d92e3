import { AlarmClock, Lightbulb, Pencil, Play, RotateCw, Scale, Undo2 } from "lucide";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Doubt, Side } from "../api/types";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { readPlacement } from "../board/placement";
import { useMoves } from "../board/useMoves";
import { type Scene, type Sentence, withAnswers } from "../stage/Desk";
import { PlayerBar } from "../stage/PlayerBar";
import { useProof } from "../stage/useProof";
import type { RefereeMode } from "./RefereeScreen";
import { doubtScene, finding, flagScene, reach, trouble } from "./scenes";
import { turnOf, turnRound } from "./setup";
import { useConsultation } from "./useConsultation";

/** Asking about a position: what it is, where a piece may go, why a move is not allowed, what a fallen flag means. */
export function useInquiry(setup: string, onEdit: () => void): RefereeMode {
  const referee = useConsultation(setup);
  const { fen, answer, latestAnswer, remark, lastMove } = referee;
  const [wish, setWish] = useState<"flag" | "play" | "analyse" | null>(null);
  const goesOn = wish === "play" || wish === "analyse";
  const proof = useProof(remark?.verdict ?? answer?.verdict);
  const shown = proof.open?.shown;
  const playable = latestAnswer?.finding === "playing" || latestAnswer?.finding === "check";
  const moves = useMoves({
    placement: useMemo(() => readPlacement(shown?.fen ?? fen), [shown?.fen, fen]),
    turn: turnOf(fen),
    legal: answer?.legal ?? [],
    waiting: answer?.waiting,
    castlings: answer?.castlings,
    attempt: referee.attempt,
    onSelect: referee.forgetRemark,
  });
  // Before a game starts, later turns matter too.
  const matters = ({ matters_now, matters_to }: Doubt) =>
    matters_now || goesOn || (matters_to && matters_to === moves.selected);
  const doubt = answer?.doubts.find((doubt) => doubt.open && matters(doubt));

  useLayoutEffect(() => {
    if (!goesOn || !answer || doubt) return;
    setWish(null);
    if (wish === "play") referee.playOn();
    else referee.analyse();
  });

  function onFlag(side: Side | null) {
    setWish(null);
    if (side) referee.flag(side);
  }

  function sentence(): Sentence {
    if (remark) return remark;
    if (referee.failure) return trouble(referee.failure.error);
    if (answer && playable && moves.selected) return reach(answer, moves.selected);
    return latestAnswer ? finding(latestAnswer) : { tone: "plain", icon: Scale, text: t("referee-looking") };
  }

  function currentScene(): Scene {
    if (proof.open) return proof.open.scene;
    if (doubt) return doubtScene(doubt, (yes) => referee.settle(doubt, yes));
    if (wish === "flag") return flagScene(onFlag);
    const edit = { icon: Pencil, label: t("referee-edit"), onClick: onEdit };
    if (answer?.slip === "wrong-ends") {
      const mend = { icon: RotateCw, label: t("referee-turn-round"), onClick: () => turnRound(setup) };
      return { ...sentence(), actions: [edit, { ...mend, look: "primary" }] };
    }
    return {
      ...sentence(),
      actions: [
        edit,
        lastMove && { icon: Undo2, label: t("takeback"), onClick: referee.undo },
        ...proof.openers,
        playable &&
          proof.openers.length === 0 && { icon: AlarmClock, label: t("flag"), onClick: () => setWish("flag") },
        playable && { icon: Lightbulb, label: t("referee-analyse"), onClick: () => setWish("analyse") },
        playable && { icon: Play, label: t("referee-play-on"), look: "primary", onClick: () => setWish("play") },
      ],
    };
  }

  const scene = currentScene();
  const words = [scene.headline, scene.text].filter(Boolean).join(" ");
  const isSettled = !proof.open && Boolean(answer ?? remark ?? referee.failure);
  const said = isSettled && (scene.answers ? withAnswers(words, scene.actions) : words);
  // The same try gets the same answer again.
  useEffect(() => announce(said), [said, remark]);
  // Moves can be tried in a checkmate too: "but can't I go there?" is the commonest question of all.
  const touchable = latestAnswer && latestAnswer.finding !== "impossible" && !proof.open && !doubt;
  return {
    board: {
      ...(touchable ? moves : { placement: moves.placement }),
      marks: proof.open ? proof.open.marks : (doubt ?? remark ?? answer?.verdict ?? answer)?.marks,
      checked: (shown ?? answer)?.checked,
      last: shown ? shown.last : lastMove,
      tried: remark?.tried,
      deskTellsReach: playable,
    },
    bar: (side) => <PlayerBar side={side} label={t("side", { side })} toMove={side === turnOf(fen)} />,
    scene,
    fen: answer?.fen ?? fen,
    before: referee.before,
    tryMove: touchable ? referee.attempt : undefined,
  };
}
