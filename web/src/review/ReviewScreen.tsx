import { ArrowLeft, ArrowUpDown, Download, List } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Marks, ReviewView, Side } from "../api/types";
import { CommandBox, commandAction } from "../ask/CommandBox";
import { announce } from "../base/announcer";
import { focusHeading } from "../base/router";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import { diagramAction } from "../diagram/action";
import { SaveDialog } from "../game/record";
import { Menu } from "../shell/Menu";
import { Desk } from "../stage/Desk";
import { PlayerBar } from "../stage/PlayerBar";
import { Stage } from "../stage/Stage";
import { Button, IconButton } from "../ui/Button";
import { IconLink } from "../ui/links";
import { MoveTree } from "../viewer/MoveTree";
import { Stepper } from "../viewer/Stepper";
import { marksOf, TrialBoard } from "../viewer/TrialBoard";
import { useTrial } from "../viewer/useTrial";
import type { Walk } from "../viewer/useWalk";
import { Graph } from "./Graph";
import { accuracyOf, Overview } from "./Overview";
import { opening, reviewScene } from "./scenes";
import type { Source } from "./useReview";
import { useTour } from "./useTour";

function Player({ review, side }: { review: ReviewView; side: Side }) {
  return (
    <PlayerBar side={side} label={review.labels[side]} toMove={false}>
      <small>{t("review-accuracy")}</small>
      <b class="score accuracy">{accuracyOf(review, side)}</b>
    </PlayerBar>
  );
}

/** The desk says the sentences, so the list leaves them out. */
function Moves({ walk, result }: { walk: Walk; result: string }) {
  const nodes = useMemo(() => walk.nodes.map((node) => ({ ...node, comment: undefined })), [walk.nodes]);
  // On an upright screen the list opens below the edge.
  useEffect(() => {
    document.querySelector(".tree")?.scrollIntoView({ block: "nearest" });
  }, []);
  return <MoveTree walk={{ ...walk, nodes }} result={result === "*" ? undefined : result} />;
}

export function ReviewScreen({ review, source }: { review: ReviewView; source: Source }) {
  const tour = useTour(review);
  const { walk } = tour;
  const trial = useTrial(walk, review.chess960);
  const [near, setNear] = useState(review.near);
  const [marks, setMarks] = useState<Marks | null>(null);
  const [listsMoves, setListsMoves] = useState(false);
  const [saving, setSaving] = useState(false);
  const scene = { ...reviewScene(review, tour), ...(trial.refusal && { headline: null, ...trial.refusal }) };
  useEffect(() => {
    focusHeading();
    announce(opening(review).headline);
  }, []);

  const { fen, played, shapes = [] } = walk.node;
  const tools = (close: () => void) => {
    const flip = () => {
      close();
      setNear(opposite(near));
    };
    return (
      <div class="actions tools">
        <Button icon={ArrowUpDown} label={t("flip")} onClick={flip} />
        <Button {...commandAction(close)} />
        <Button {...diagramAction({ fen, near, last: played?.way, marks: marksOf(shapes) }, close)} />
      </div>
    );
  };
  return (
    <>
      <Stage
        kind="review"
        title={t("review-title")}
        back={<IconLink to={source.game} icon={ArrowLeft} label={t("review-back")} />}
        menu={
          <>
            <IconButton icon={Download} label={t("review-save")} onClick={() => setSaving(true)} />
            <Menu>{tools}</Menu>
          </>
        }
        far={<Player review={review} side={opposite(near)} />}
        board={<TrialBoard walk={walk} trial={trial} near={near} marks={marks} />}
        near={<Player review={review} side={near} />}
        desk={
          <>
            <Desk scene={scene} />
            <CommandBox
              about={{ fen, side: near, chess960: review.chess960, before: played && walk.nodes[played.parent]?.fen }}
              news={scene.text}
              onMove={trial.attempt}
              onMarks={setMarks}
            />
          </>
        }
        strip={
          <>
            <Graph review={review} tour={tour} />
            <Stepper walk={walk}>
              <Button icon={List} label={t("moves")} pressed={listsMoves} onClick={() => setListsMoves(!listsMoves)} />
            </Stepper>
            {listsMoves ? <Moves walk={walk} result={review.result} /> : <Overview review={review} tour={tour} />}
          </>
        }
      />
      {saving && <SaveDialog pgn={source.pgn} onClose={() => setSaving(false)} />}
    </>
  );
}
