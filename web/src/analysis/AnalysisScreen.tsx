import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { AnalysisView, Marks, Shape } from "../api/types";
import { CommandBox } from "../ask/CommandBox";
import { useAnnouncement } from "../base/announcer";
import { focusHeading, navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import { joined, resultInWords, score } from "../library/facts";
import { Desk } from "../stage/Desk";
import { Stage } from "../stage/Stage";
import { AnalysisBoard } from "./AnalysisBoard";
import { AnalysisMenu } from "./AnalysisMenu";
import { CommentDialog } from "./CommentDialog";
import { Panels } from "./Panels";
import { type Judged, judgedMoves } from "./review/judged";
import type { Reviewing } from "./review/useReview";
import { Player, Standing } from "./Standing";
import { analysisScene, type Context, type Explained, reviewOutcome, waitingText } from "./scenes";
import { chancesInWords } from "./telling";
import { forksOf, lineFrom, moveSign, movesTo, type Node, turnAt } from "./tree";
import { bookmarked, useBookmark } from "./useBookmark";
import { useCoach } from "./useCoach";
import { useDrawing } from "./useDrawing";
import { useEdits } from "./useEdits";
import { usePlayOn } from "./usePlayOn";
import { useTrial } from "./useTrial";
import { useWalk } from "./useWalk";

/** A link may lead to the position after so many of the game's moves. */
function linkedPlace({ nodes, game }: AnalysisView) {
  const linked = lineFrom(forksOf(nodes, game.plies), 0)[history.state?.plies ?? 0];
  return { moves: movesTo(nodes, linked ?? 0) };
}

function withReview(nodes: Node[], reviewed: Judged[]): Node[] {
  const main = lineFrom(forksOf(nodes), 0);
  const byNode = new Map(reviewed.map(({ ply, node, text }) => [main[ply + 1], { sign: moveSign(node), text }]));
  return nodes.map((node, index) => ({ ...node, review: byNode.get(index) }));
}

/** A step tells of itself. This tells of what comes later: the review, the referee's finding and the coach's answers. */
function useNews(context: Context, scene: Explained): void {
  const { walk, trial, coach, review, progress } = context;
  useAnnouncement(review ? reviewOutcome(review).headline : progress && waitingText(context));
  const verdict = trial.verdict?.headline;
  useAnnouncement(verdict && !walk.node.comment?.includes(verdict) && verdict);
  const tried = !walk.node.review && coach.judged;
  useAnnouncement(
    tried && `${tried.label ? `${tried.label}. ` : ""}${tried.text} ${chancesInWords(tried.chances ?? 50)}.`,
  );
  useAnnouncement(scene.spoken);
}

interface AnalysisScreenProps {
  view: AnalysisView;
  onSaved(view: AnalysisView): void;
  reviewing: Reviewing;
  back: ComponentChildren;
}

/** A review, a game of the library, or a position that was set up. */
export function AnalysisScreen({ view, onSaved, reviewing, back }: AnalysisScreenProps) {
  const { game, chess960 } = view;
  const { review } = reviewing;
  const reviewed = useMemo(() => (review ? judgedMoves(review) : []), [review]);
  const nodes = useMemo(() => withReview(view.nodes, reviewed), [view, reviewed]);
  const ending = score(game) ? t("analysis-end-with", { result: resultInWords(game) }) : t("analysis-end");
  const walk = useWalk(nodes, game.plies, ending, bookmarked().place ?? linkedPlace(view));
  // A puzzle or a study is seen from the side that begins.
  const [near, setNear] = useState(bookmarked().near ?? view.reader ?? turnAt(nodes[0] ?? walk.node));
  const [listsMoves, setListsMoves] = useState(bookmarked().listsMoves ?? false);
  const [told, setTold] = useState<Marks | null>(null);
  const [isCommenting, setCommenting] = useState(false);
  const edits = useEdits(game.id, walk, onSaved);
  const trial = useTrial(walk, edits, chess960);
  const coach = useCoach(view, walk, review, reviewed);
  const save = (shapes: Shape[]) => edits.change({ kind: "draw", shapes });
  const drawing = useDrawing({ address: walk.address, shapes: walk.node.shapes ?? [], save }, near);
  const playOn = usePlayOn(walk, chess960);
  const startReview = () =>
    navigate(game.source === "played" ? pages.gameReview(game.id) : pages.libraryReview(game.id));
  const context: Context = {
    ...reviewing,
    view,
    walk,
    edits,
    trial,
    coach,
    drawing,
    near,
    startReview,
    playOn: playOn.begin,
  };
  const scene: Explained = playOn.scene ?? analysisScene(context);
  const advice = scene.shapes ?? [];
  useBookmark({ place: walk.place, near, listsMoves });
  useNews(context, scene);
  useEffect(focusHeading, []);

  const { fen, played } = walk.node;
  return (
    <>
      <Stage
        kind="analysis"
        title={reviewing.isWanted ? t("review-title") : game.title}
        back={back}
        menu={
          <AnalysisMenu
            context={context}
            shapes={[...advice, ...drawing.shapes]}
            onFlip={() => setNear(opposite(near))}
          />
        }
        far={<Player view={view} walk={walk} side={opposite(near)} />}
        board={<AnalysisBoard {...{ trial, drawing, advice, near, told }} />}
        near={<Player view={view} walk={walk} side={near} />}
        desk={
          <>
            <Standing walk={walk} chances={coach.chances} />
            <Desk scene={scene} />
            <CommandBox
              about={{
                fen,
                side: view.reader ?? undefined,
                chess960,
                before: played?.way && walk.nodes[played.parent]?.fen,
              }}
              news={walk.address}
              onMove={trial.attempt}
              onMarks={setTold}
            />
          </>
        }
        strip={
          <Panels
            {...{ context, reviewed, listsMoves }}
            result={score(game) && joined(score(game), resultInWords(game))}
            onListsMoves={setListsMoves}
            onComment={() => setCommenting(true)}
          />
        }
      />
      {isCommenting && <CommentDialog context={context} onClose={() => setCommenting(false)} />}
      {playOn.dialog}
    </>
  );
}
