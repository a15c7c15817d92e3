import {
  ArrowUpDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Eye,
  FolderOpen,
  Grid2x2Plus,
  type IconNode,
  MessageCircleQuestion,
  Pencil,
  SquarePlus,
  TabletSmartphone,
  X,
} from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import { drawingScene } from "../analysis/Pen";
import { useDrawing } from "../analysis/useDrawing";
import type { Direction, Marks } from "../api/types";
import { CommandBox, commandAction } from "../ask/CommandBox";
import { useAnnouncement } from "../base/announcer";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { readPlacement } from "../board/placement";
import { useMoves } from "../board/useMoves";
import { FullScreenButton } from "../host/WallScreen";
import { Menu } from "../shell/Menu";
import { Desk } from "../stage/Desk";
import { Stage } from "../stage/Stage";
import { type Action, Button, IconButton } from "../ui/Button";
import { ClassBoard } from "./ClassBoard";
import { OpenDialog } from "./OpenDialog";
import { inWords, troubleSentence, wallSentence } from "./scenes";
import { failureOf, type Presenting } from "./usePresenting";
import { useRemote } from "./useRemote";

function tabletActions({ view, send }: Presenting): Action[] {
  const { is_on_tablets: isOn, tablets, answers } = view.presenter;
  const share: Action = {
    icon: TabletSmartphone,
    label: isOn ? t("demonstration-tablets-count", { count: tablets }) : t("demonstration-tablets"),
    pressed: isOn,
    onClick: () => send({ do: "tablets", on: !isOn }),
  };
  const ask: Action = {
    icon: MessageCircleQuestion,
    label: t("demonstration-ask"),
    onClick: () => send({ do: "ask" }),
  };
  const reveal: Action = { icon: Eye, label: t("demonstration-reveal"), onClick: () => send({ do: "reveal" }) };
  const stop: Action = { icon: X, label: t("demonstration-stop-asking"), onClick: () => send({ do: "stop-asking" }) };
  if (!view.is_asking) return [share, ask];
  return [share, answers ? stop : { ...reveal, look: "primary" }];
}

function Steps({ view, go }: Pick<Presenting, "view"> & { go(to: Direction): void }) {
  const { can_go_back: canGoBack, can_go_on: canGoOn } = view.presenter;
  const step = (icon: IconNode, label: string, to: Direction, isOpen: boolean) => (
    <IconButton icon={icon} label={label} unavailable={!isOpen} onClick={() => go(to)} />
  );
  return (
    <div class="wall-steps">
      {step(ChevronFirst, t("demonstration-far-back"), "far-back", canGoBack)}
      {step(ChevronLeft, t("demonstration-back"), "back", canGoBack)}
      {step(ChevronRight, t("demonstration-on"), "on", canGoOn)}
      {step(ChevronLast, t("demonstration-far-on"), "far-on", canGoOn)}
    </div>
  );
}

/** The host's screen, which is also the one on the wall. */
export function WallBoard({ onSetUp, ...presenting }: Presenting & { onSetUp(): void }) {
  const { view, connected, failure, send } = presenting;
  const { fen, chess960, turn, legal, near } = view;
  const [isOpening, setOpening] = useState(false);
  const [told, setTold] = useState<Marks | null>(null);
  const attempt = async (step: string) => !failureOf(await send({ do: "move", step }));
  const placement = useMemo(() => readPlacement(fen), [fen]);
  const moves = useMoves({ placement, turn, legal, attempt, onSelect() {} });
  const drawing = useDrawing(
    { address: fen, shapes: view.shapes, save: (shapes) => send({ do: "draw", shapes }) },
    near,
  );
  const from = moves.selected ?? null;
  useEffect(() => {
    send({ do: "reach", from });
  }, [from]);
  // A piece's reach would give an answer away, and clutter the class's arrows.
  useEffect(() => {
    if (view.is_asking) moves.input.onEscape?.();
  }, [view.is_asking]);

  function go(to: Direction) {
    moves.input.onEscape?.();
    send({ do: "go", to });
  }
  // With only a remote in the hand, the next step after a question is its answers.
  useRemote((to) => (to === "on" && view.is_asking && !view.presenter.answers ? send({ do: "reveal" }) : go(to)));

  const sentence = troubleSentence(connected, failure) ?? wallSentence(view);
  useAnnouncement(inWords(sentence, { ...view, shapes: [], reach: null }));
  const draft = { fen, squares: view.stars };
  const actions: Action[] = [
    { icon: FolderOpen, label: t("demonstration-open"), onClick: () => setOpening(true) },
    { icon: Grid2x2Plus, label: t("demonstration-set-up"), onClick: onSetUp },
    { icon: Pencil, label: t("analysis-draw"), onClick: () => drawing.setOn(true) },
    ...(IS_OFFLINE_APP ? [] : tabletActions(presenting)),
    { icon: SquarePlus, label: t("own-exercise-make"), onClick: () => navigate(pages.newExercise(), { draft }) },
  ];
  const pen = drawing.isOn && { input: drawing.input, selected: null, targets: undefined };
  return (
    <>
      <Stage
        kind="demonstration"
        title={view.title || t("demonstration-title")}
        menu={
          <>
            <IconButton icon={ArrowUpDown} label={t("flip")} onClick={() => send({ do: "flip" })} />
            <FullScreenButton />
            <Menu>{(close) => <Button {...commandAction(close)} />}</Menu>
          </>
        }
        far={null}
        board={
          <div class="drawable" data-drawing={drawing.isOn || undefined} {...drawing.handlers}>
            <ClassBoard
              {...moves}
              {...pen}
              view={view}
              shapes={drawing.shapes}
              marks={told ?? failure?.refused?.marks}
            />
          </div>
        }
        near={<Steps view={view} go={go} />}
        desk={
          <>
            <Desk scene={drawing.isOn ? drawingScene(drawing) : { ...sentence, actions }} />
            <CommandBox about={{ fen, chess960 }} news={sentence.text} onMove={attempt} onMarks={setTold} />
          </>
        }
      />
      {isOpening && (
        <OpenDialog open={(material) => send({ do: "open", material })} onClose={() => setOpening(false)} />
      )}
    </>
  );
}
