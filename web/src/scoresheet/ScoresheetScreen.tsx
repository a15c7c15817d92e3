import { ArrowLeft, ArrowUpDown, FilePlus, Printer, Undo2 } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Failure, SheetView, Side, WrittenSheet } from "../api/types";
import { useAnnouncement } from "../base/announcer";
import { focusHeading, navigate } from "../base/router";
import { pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { Board } from "../board/Board";
import { opposite } from "../board/squares";
import { libraryCalls } from "../library/calls";
import { importing, noteChange, toMend } from "../library/state";
import { EDITED_TAGS } from "../library/TagFields";
import { Menu } from "../shell/Menu";
import { Notice } from "../shell/Notice";
import { Desk } from "../stage/Desk";
import { PlayerBar } from "../stage/PlayerBar";
import { Stage } from "../stage/Stage";
import { Button, IconButton } from "../ui/Button";
import { IconLink } from "../ui/links";
import { sheetCalls } from "./calls";
import { NamesDialog, TextDialog } from "./dialogs";
import { change, draft, draftOf, EMPTY, earlier, movesOf, undo, useWriter } from "./draft";
import { Strip } from "./Strip";
import { type Context, sheetScene } from "./scenes";
import { useRepairs } from "./useRepairs";
import { type SheetState, useSheet } from "./useSheet";
import { useSheetBoard } from "./useSheetBoard";

const startAfresh = () => change(EMPTY, draft.get().cells.length);

/** Puts the draft in the library and opens its review, or returns why not. */
async function review(near: Side): Promise<Failure | null> {
  const { tags, side } = draft.get();
  const reply = await sheetCalls.keep({ ...movesOf(draft.get()), tags });
  if (!reply.ok) return reply.failure;
  // Its answer waits for a search of the game, which the review need not.
  if (side) libraryCalls.nameSide(reply.value.id, side).then(noteChange);
  navigate(pages.libraryReview(reply.value.id), { bookmark: { near } });
  draft.set(EMPTY);
  earlier.set([]);
  importing.set(null);
  return null;
}

function SheetMenu({ sheet, onFlip }: { sheet: SheetState; onFlip(): void }) {
  const canUndo = useStore(earlier).length > 0;
  const items = (close: () => void) => {
    function begin() {
      close();
      startAfresh();
    }
    return (
      <div class="stack">
        <Button icon={FilePlus} label={t("scoresheet-new")} onClick={begin} />
        <Button icon={Printer} label={t("library-print-empty")} onClick={() => navigate(pages.emptyScoresheet())} />
      </div>
    );
  };
  return (
    <>
      <IconButton icon={Undo2} label={t("library-undo")} unavailable={!canUndo} onClick={() => sheet.go(undo())} />
      <IconButton icon={ArrowUpDown} label={t("flip")} onClick={onFlip} />
      <Menu>{items}</Menu>
    </>
  );
}

function Writing({ sheet, view }: { sheet: SheetState; view: SheetView }) {
  const { tags, side, cells } = sheet.draft;
  const [isFlipped, setFlipped] = useState(false);
  const [dialog, setDialog] = useState<"text" | "names" | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const repairs = useRepairs(sheet.draft, sheet.go);
  const { board, refused } = useSheetBoard(sheet, view, repairs);
  const near = isFlipped ? opposite(side || "white") : side || "white";

  async function takeText(written: WrittenSheet, isAnotherGame = false) {
    const read = draftOf(written);
    // Names that were typed before the moves stay.
    const head = isAnotherGame ? {} : { side, tags: { ...tags, ...read.tags } };
    change({ ...read, ...head }, sheet.at);
    setDialog(null);
    const reply = await sheetCalls.show(movesOf(read), 0);
    sheet.go(reply.ok ? reply.value.plies.length : 0);
    if (reply.ok && reply.value.fault) repairs.find();
  }
  async function onReview() {
    const failed = await review(near);
    setFailure(failed);
    if (EDITED_TAGS.includes(failed?.field ?? "")) setDialog("names");
  }
  useEffect(() => setFailure(null), [cells, tags]);
  useEffect(() => {
    const wanted = toMend.get();
    toMend.set(null);
    focusHeading();
    if (!wanted) return;
    sheetCalls
      .read(wanted.file, wanted.game)
      .then((reply) => (reply.ok ? takeText(reply.value, true) : setFailure(reply.failure)));
  }, []);

  const context: Context = { sheet, view, repairs, refused, failure: failure?.error ?? null, onReview };
  const scene = sheetScene(context);
  useAnnouncement([scene.headline, scene.text].filter(Boolean).join(" "));
  const player = (side: Side) => (
    <PlayerBar side={side} label={tags[side === "white" ? "White" : "Black"] || t("side", { side })} toMove={false} />
  );
  return (
    <>
      <Stage
        // It is laid out as the analysis board is.
        kind="analysis"
        title={t("scoresheet-title")}
        back={<IconLink to={pages.library()} icon={ArrowLeft} label={t("scoresheet-to-library")} />}
        menu={<SheetMenu sheet={sheet} onFlip={() => setFlipped(!isFlipped)} />}
        far={player(opposite(near))}
        board={<Board {...board} near={near} />}
        near={player(near)}
        desk={<Desk scene={scene} />}
        strip={<Strip context={context} onText={() => setDialog("text")} onNames={() => setDialog("names")} />}
      />
      {dialog === "text" && <TextDialog onRead={takeText} onClose={() => setDialog(null)} />}
      {dialog === "names" && <NamesDialog failure={failure} onClose={() => setDialog(null)} />}
    </>
  );
}

/** A game is copied from paper, mended, and handed to the review. */
export function ScoresheetScreen() {
  const writer = useWriter();
  return writer === null ? null : <OwnSheet key={writer} />;
}

function OwnSheet() {
  const sheet = useSheet();
  if (sheet.view) return <Writing sheet={sheet} view={sheet.view} />;
  if (!sheet.failure) return null;
  return (
    <Notice title={t("scoresheet-title")} text={sheet.failure}>
      <Button icon={FilePlus} label={t("scoresheet-new")} onClick={startAfresh} />
    </Notice>
  );
}
