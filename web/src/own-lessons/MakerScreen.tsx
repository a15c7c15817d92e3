import { ArrowLeft, ArrowRight, ArrowUpDown, Check, Grid2x2Plus, Hourglass, Pointer, Save } from "lucide";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { DraftCheck, ExerciseDraft, Marks, Side, Square } from "../api/types";
import { useReply } from "../api/useReply";
import { useAnnouncement } from "../base/announcer";
import { t } from "../base/words";
import { Board } from "../board/Board";
import { readPlacement, START_BOARD } from "../board/placement";
import { opposite } from "../board/squares";
import { useMoves } from "../board/useMoves";
import type { BoardInput } from "../board/usePointer";
import { StarTokens } from "../lessons/Tokens";
import { EditorScreen } from "../referee/EditorScreen";
import { turnOf } from "../referee/setup";
import { Menu } from "../shell/Menu";
import { Desk, type Sentence } from "../stage/Desk";
import { Stage } from "../stage/Stage";
import { type Action, IconButton } from "../ui/Button";
import { Select } from "../ui/Field";
import { ownLessonCalls } from "./calls";
import { SaveDialog } from "./SaveDialog";

/** As lesson files name them. The other goals need keys that only a file has. */
const GOALS = "mate win move check escape rescue protect stars capture-all reach promote stop-pawn play-out hold".split(
  " ",
);
const ABOUT_A_PIECE = ["reach", "protect"];

const BLANK: ExerciseDraft = { fen: `${START_BOARD} w`, goal: null, squares: [], answers: [], task: "", hint: "" };

const toggled = (all: string[], one: string) => (all.includes(one) ? all.filter((it) => it !== one) : [...all, one]);

/** Another screen hands a draft over in the history's entry, where it also outlasts a reload. */
function useDraft(): [ExerciseDraft, (change: Partial<ExerciseDraft>) => void] {
  const [draft, setDraft] = useState<ExerciseDraft>({ ...BLANK, ...history.state?.draft });
  function change(change: Partial<ExerciseDraft>) {
    const next = { ...draft, ...change };
    history.replaceState({ ...history.state, draft: next }, "");
    setDraft(next);
  }
  return [draft, change];
}

/** The latest check, and whether it is that of this very draft. */
function useCheck(draft: ExerciseDraft): { reply: Reply<DraftCheck> | null; isCurrent: boolean } {
  const [checked, setChecked] = useState<{ draft: ExerciseDraft; reply: Reply<DraftCheck> } | null>(null);
  const latest = useRef(draft);
  latest.current = draft;
  useReply(async () => {
    const reply = await ownLessonCalls.check(draft);
    if (latest.current === draft) setChecked({ draft, reply });
    return reply;
  }, [draft]);
  return { reply: checked?.reply ?? null, isCurrent: checked?.draft === draft };
}

function verdict(reply: Reply<DraftCheck> | null): Sentence {
  if (!reply) return { tone: "plain", icon: Hourglass, text: t("own-exercise-checking") };
  if (!reply.ok) return { tone: "refusal", icon: Pointer, text: reply.failure.error };
  const { solution, fault } = reply.value;
  if (!solution) return { tone: "question", icon: Pointer, text: fault };
  const text = t("own-exercise-solved", { solution: solution.text });
  return { tone: "verdict", icon: Check, headline: solution.task, text };
}

interface GoalProps {
  draft: ExerciseDraft;
  near: Side;
  change(change: Partial<ExerciseDraft>): void;
  onFlip(): void;
  onSetUp(): void;
}

function ChoosingGoal({ draft, near, change, onFlip, onSetUp }: GoalProps) {
  const { reply, isCurrent } = useCheck(draft);
  const [isSaving, setSaving] = useState(false);
  const check = reply?.ok ? reply.value : null;
  const goal = draft.goal ?? check?.goal ?? "mate";
  const solution = isCurrent ? check?.solution : null;
  const legal = check?.legal ?? [];
  const placement = useMemo(() => readPlacement(draft.fen), [draft.fen]);
  async function attempt(uci: string) {
    if (legal.some((move) => move.uci === uci)) change({ goal, answers: toggled(draft.answers, uci) });
  }
  const moves = useMoves({ placement, turn: turnOf(draft.fen), legal, attempt, onSelect() {} });
  const onTap = (square: Square) =>
    change({ goal, squares: goal === "stars" ? toggled(draft.squares, square) : [square] });
  const pointing: BoardInput = { canDrag: () => false, onTap, onDrop() {} };
  const takesSquares = goal === "stars" || ABOUT_A_PIECE.includes(goal);
  const board = goal === "move" ? moves : { placement, children: null, input: takesSquares ? pointing : undefined };
  const answers = draft.answers.map((uci) => ({ from: uci.slice(0, 2), to: uci.slice(2, 4) }));
  const marks: Marks = {
    arrows: goal === "move" ? answers : (solution?.marks.arrows ?? []),
    rings: ABOUT_A_PIECE.includes(goal) ? draft.squares : [],
    dots: solution?.marks.dots ?? [],
    crosses: [],
    regions: null,
  };
  const sentence = verdict(isCurrent ? reply : null);
  useAnnouncement(isCurrent ? [sentence.headline, sentence.text].join(" ") : null);
  const actions: Action[] = [
    { icon: Grid2x2Plus, label: t("demonstration-set-up"), onClick: onSetUp },
    { icon: Save, label: t("save"), look: "primary", unavailable: !solution, onClick: () => setSaving(true) },
  ];
  return (
    <>
      <Stage
        kind="maker"
        title={t("own-exercise-title")}
        back={
          history.length > 1 ? (
            <IconButton icon={ArrowLeft} label={t("own-exercise-back")} onClick={() => history.back()} />
          ) : undefined
        }
        menu={
          <>
            <IconButton icon={ArrowUpDown} label={t("flip")} onClick={onFlip} />
            <Menu />
          </>
        }
        far={
          <Select
            label={t("own-exercise-goal")}
            value={goal}
            options={GOALS.map((value) => ({ value, label: t("own-exercise-goals", { goal: value }) }))}
            onChange={(goal) => change({ goal, squares: [] })}
          />
        }
        board={
          <Board {...board} near={near} marks={marks} advising>
            <div class="pieces" aria-hidden="true">
              <StarTokens stars={goal === "stars" ? draft.squares : []} near={near} />
            </div>
            {board.children}
          </Board>
        }
        near={null}
        desk={<Desk scene={{ ...sentence, actions }} />}
      />
      {isSaving && (
        <SaveDialog draft={{ ...draft, goal }} usualTask={solution?.task} onClose={() => setSaving(false)} />
      )}
    </>
  );
}

/** Set up a position, choose the goal, and see it solved. */
export function MakerScreen() {
  const [draft, change] = useDraft();
  const [isSettingUp, setSettingUp] = useState(!history.state?.draft);
  const [near, setNear] = useState(turnOf(draft.fen));
  const onFlip = () => setNear(opposite(near));
  if (!isSettingUp) return <ChoosingGoal {...{ draft, near, change, onFlip }} onSetUp={() => setSettingUp(true)} />;
  return (
    <EditorScreen
      title={t("own-exercise-title")}
      fen={draft.fen}
      {...{ near, onFlip }}
      done={{ icon: ArrowRight, label: t("own-exercise-goal"), look: "primary", onClick: () => setSettingUp(false) }}
      onChange={(fen) => change({ fen, answers: [] })}
    />
  );
}
