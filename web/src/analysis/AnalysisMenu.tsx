import { ArrowUpDown, Download, Info, Play, Search } from "lucide";
import { useState } from "preact/hooks";
import type { Shape } from "../api/types";
import { commandAction } from "../ask/CommandBox";
import { navigate } from "../base/router";
import { endpoints, pages } from "../base/routes";
import { t } from "../base/words";
import { diagramAction } from "../diagram/action";
import { SaveDialog } from "../game/record";
import { DetailsDialog } from "../library/DetailsDialog";
import { browsing, NO_SEARCH } from "../library/state";
import { Menu } from "../shell/Menu";
import { type Action, Button, IconButton } from "../ui/Button";
import { marksOf } from "./AnalysisBoard";
import type { Context } from "./scenes";

function findInLibrary(position: string): void {
  browsing.set({ search: { ...NO_SEARCH, position }, offset: 0 });
  navigate(pages.library());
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
    { icon: Info, label: t("analysis-details"), onClick: () => setDialog("details") },
  ];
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
      <IconButton icon={ArrowUpDown} label={t("flip")} onClick={onFlip} />
      <IconButton icon={Download} label={t("review-save")} onClick={() => setDialog("save")} />
      <Menu>{(close) => <div class="stack">{actions.map((action) => button(action, close))}</div>}</Menu>
      {dialog === "save" && <SaveDialog pgn={pgn} onClose={() => setDialog(null)} />}
      {dialog === "details" && <DetailsDialog opened={view} onClose={() => setDialog(null)} />}
    </>
  );
}
