// What is below the desk: stepping, the tools, and the review's overview or the list of moves.

import { ArrowBigUp, LayoutList, Lightbulb, List, MessageSquareText, Pencil, ShieldAlert, Trash2, Undo2 } from "lucide";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { WhichSide } from "../library/WhichSide";
import { Button } from "../ui/Button";
import { Fault } from "../ui/Field";
import { MoveTree } from "./MoveTree";
import { FirstMoments } from "./review/FirstMoments";
import { Graph } from "./review/Graph";
import type { Judged } from "./review/judged";
import { Overview } from "./review/Overview";
import { practiceOf } from "./review/practice";
import { Stepper } from "./Stepper";
import type { Context } from "./scenes";
import { choicesAt } from "./tree";
import type { Topic } from "./useCoach";
import type { Walk } from "./useWalk";

function Tools({ context, onComment }: { context: Context; onComment(): void }) {
  const { coach, drawing, edits, view } = context;
  function take(tool: Topic | "pen" | null) {
    edits.dismiss();
    drawing.setOn(tool === "pen");
    coach.ask(tool === "pen" ? null : tool);
  }
  const inUse = drawing.isOn ? "pen" : coach.topic;
  const toggle = (tool: Topic | "pen") => ({
    pressed: inUse === tool,
    onClick: () => take(inUse === tool ? null : tool),
  });
  function comment() {
    edits.dismiss();
    onComment();
  }
  return (
    <div class="actions tools">
      <Button icon={Lightbulb} label={t("analysis-best")} {...toggle("best")} />
      <Button icon={ShieldAlert} label={t("analysis-threat")} {...toggle("threat")} />
      <Button icon={MessageSquareText} label={t("analysis-comment")} onClick={comment} />
      <Button icon={Pencil} label={t("analysis-draw")} {...toggle("pen")} />
      <Button icon={Undo2} label={t("analysis-undo")} unavailable={!view.can_undo} repeats onClick={edits.undo} />
    </div>
  );
}

/** Whether another variation stands before one that leads here. The game's own moves always come first. */
function canPromote({ path, forks, game }: Walk): boolean {
  const isBehind = (index: number, depth: number) =>
    choicesAt(forks[path[depth] ?? 0])
      .filter((choice) => !game.includes(choice))
      .indexOf(index) > 0;
  return path.slice(1).some(isBehind);
}

function Moves({ context: { walk, edits }, result }: { context: Context; result: string }) {
  const change = (kind: "promote" | "delete", done: string) => async () =>
    (await edits.change({ kind })) && announce(done);
  return (
    <div class="move-panel">
      <MoveTree walk={walk} result={result} />
      <fieldset class="variation-tools" aria-label={t("analysis-variation")}>
        <Button
          icon={ArrowBigUp}
          label={t("analysis-promote")}
          unavailable={!canPromote(walk)}
          onClick={change("promote", t("analysis-promoted"))}
        />
        <Button
          icon={Trash2}
          label={t("analysis-delete")}
          unavailable={walk.isPlayed || walk.node.suggested}
          onClick={change("delete", t("analysis-deleted"))}
        />
      </fieldset>
    </div>
  );
}

interface PanelsProps {
  context: Context;
  reviewed: Judged[];
  result: string;
  listsMoves: boolean;
  onListsMoves(listsMoves: boolean): void;
  onComment(): void;
}

export function Panels({ context, reviewed, result, listsMoves, onListsMoves, onComment }: PanelsProps) {
  const { walk, review, isWanted, progress, failure, view, near } = context;
  const firstMoments = progress?.moments.length ? progress.moments : null;
  return (
    <>
      <Stepper walk={walk} />
      <Tools context={context} onComment={onComment} />
      {isWanted && !review && !failure && (
        <progress class="review-progress" aria-label={t("review-progress")} value={progress?.progress ?? 0} />
      )}
      <Fault text={failure} />
      {review && (
        <>
          <Graph review={review} moves={reviewed} walk={walk} />
          <div class="panel-choice">
            <Button
              icon={LayoutList}
              label={t("review-overview")}
              pressed={!listsMoves}
              onClick={() => onListsMoves(false)}
            />
            <Button icon={List} label={t("moves")} pressed={listsMoves} onClick={() => onListsMoves(true)} />
          </div>
        </>
      )}
      <div class="panels" data-shown={(review || firstMoments) && !listsMoves ? "overview" : "moves"}>
        {firstMoments && <FirstMoments moments={firstMoments} walk={walk} />}
        {review && (
          <Overview review={review} moves={reviewed} walk={walk} practice={practiceOf(review, view.reader, near)}>
            {view.game.source === "imported" && <WhichSide id={view.game.id} labels={review.labels} />}
          </Overview>
        )}
        <Moves context={context} result={result} />
      </div>
    </>
  );
}
