import { ArrowUpDown, Download, Info, Play, Presentation, Printer, Search, SquarePlus } from "lucide";
import { useState } from "preact/hooks";
import type { Shape } from "../api/types";
import { commandAction } from "../ask/CommandBox";
import { navigate } from "../base/router";
import { demonstration, endpoints, pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { diagramAction } from "../diagram/action";
import { SaveDialog } from "../game/record";
import { DetailsDialog } from "../library/DetailsDialog";
import { browsing, NO_SEARCH } from "../library/state";
import { room } from "../people/room";
import { Menu } from "../shell/Menu";
import { type Action, Button, IconButton } from "../ui/Button";
import { marksOf } from "./AnalysisBoard";
import type { Context } from "./scenes";

function findInLibrary(position: string): void {
  browsing.set({ search: { ...NO_SEARCH, position }, offset: 0 });
  navigate(pages.library());
}

/** At a move that the coach would have played otherwise, the exercise is to find the better one. */
function makeExercise({ walk, coach: { judged } }: Context): void {
  const before = walk.node.played && walk.nodes[walk.node.played.parent];
  const draft = judged?.verdict && before ? { fen: before.fen, answers: [judged.best] } : { fen: walk.node.fen };
  navigate(pages.newExercise(), { draft });
}

/** `shapes` are all that the board shows. */
export function AnalysisMenu({ context, shapes, onFlip }: { context: Context; shapes: Shape[]; onFlip(): void }) {
  const { view, walk, trial, review, near } = context;
  const { fen, played } = walk.node;
  const [dialog, setDialog] = useState<"save" | "details" | null>(null);
  const actions: Action[] = [
    commandAction(),
    { icon: Play, label: t("play-on"), unavailable: Boolean(trial.verdict), onClick: context.playOn },
    diagramAction({ fen, near, last: played?.way, marks: marksOf(shapes) }),
    { icon: Search, label: t("analysis-find-position"), onClick: () => findInLibrary(fen) },
    { icon: Printer, label: t("library-print-filled"), onClick: () => navigate(pages.filledScoresheet(view.game.id)) },
    { icon: Info, label: t("analysis-details"), onClick: () => setDialog("details") },
  ];
  const isHost = useStore(room)?.is_host;
  const show = () => navigate(demonstration(view.game.plies > 0 ? { game: view.game.id } : { fen }));
  if (isHost) actions.push({ icon: Presentation, label: t("demonstration-show"), onClick: show });
  const button = (action: Action, close: () => void) => {
    function onClick() {
      close();
      action.onClick();
    }
    return <Button key={action.label} {...action} onClick={onClick} />;
  };
  const pgn = review ? endpoints.analysisReviewPgn(view.game.id) : endpoints.analysisPgn(view.game.id);
  return (
    <>
      {isHost && <IconButton icon={SquarePlus} label={t("own-exercise-make")} onClick={() => makeExercise(context)} />}
      <IconButton icon={ArrowUpDown} label={t("flip")} onClick={onFlip} />
      <IconButton icon={Download} label={t("review-save")} onClick={() => setDialog("save")} />
      <Menu>{(close) => <div class="stack">{actions.map((action) => button(action, close))}</div>}</Menu>
      {dialog === "save" && <SaveDialog pgn={pgn} onClose={() => setDialog(null)} />}
      {dialog === "details" && <DetailsDialog opened={view} onClose={() => setDialog(null)} />}
    </>
  );
}
