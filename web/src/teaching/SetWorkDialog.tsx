import { Send } from "lucide";
import { useState } from "preact/hooks";
import type { Difficulty, LessonChapter, Person, PuzzleSet, WorkTask } from "../api/types";
import { useReply } from "../api/useReply";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { lessonCalls } from "../lessons/calls";
import { practiceCalls } from "../practice/calls";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault, Select } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { classRecipients, teachingCalls } from "./calls";

type PuzzleTask = Extract<WorkTask, { kind: "puzzles" }>;

const COUNTS = [3, 5, 10, 20];
const LEVELS: Difficulty[] = ["easy", "medium", "hard"];

interface LessonChoiceProps {
  chapters: LessonChapter[];
  ticked: string[];
  onChange(ticked: string[]): void;
}

function LessonChoice({ chapters, ticked, onChange }: LessonChoiceProps) {
  const tick = (id: string, on: boolean) => onChange(on ? [...ticked, id] : ticked.filter((other) => other !== id));
  const ownFirst = chapters.toSorted((one, other) => Number(other.is_own) - Number(one.is_own));
  return (
    <div class="lesson-choice">
      {ownFirst.map(({ title, stages }) => (
        <fieldset key={title} class="choice">
          <legend>{title}</legend>
          <div>
            {stages.map(({ id, title }) => (
              <label key={id} class="tick">
                <input
                  type="checkbox"
                  checked={ticked.includes(id)}
                  onChange={({ currentTarget }) => tick(id, currentTarget.checked)}
                />
                {title}
              </label>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}

interface PuzzleChoiceProps {
  sets: PuzzleSet[];
  task: PuzzleTask;
  onChange(task: PuzzleTask): void;
}

function PuzzleChoice({ sets, task, onChange }: PuzzleChoiceProps) {
  const labels = new Map(sets.map(({ theme, label }) => [theme, label]));
  const themes = [{ value: "", label: t("work-mixed") }, ...[...labels].map(([value, label]) => ({ value, label }))];
  const levelsOf = (theme: string | null) =>
    LEVELS.filter((level) => sets.some((set) => set.difficulty === level && (!theme || set.theme === theme)));
  const chooseTheme = (theme: string) =>
    onChange({
      ...task,
      theme: theme || null,
      difficulty: levelsOf(theme).find((level) => level === task.difficulty) ?? null,
    });
  const levels = ["own" as const, ...levelsOf(task.theme)];
  return (
    <>
      <Select label={t("work-theme")} options={themes} value={task.theme ?? ""} onChange={chooseTheme} />
      <Choice<Difficulty | "own">
        legend={t("work-how-hard")}
        options={levels.map((level) => ({ value: level, label: t("work-level", { level }) }))}
        value={task.difficulty ?? "own"}
        onChange={(level) => onChange({ ...task, difficulty: level === "own" ? null : level })}
      />
      <Choice
        legend={t("work-how-many")}
        options={COUNTS.map((count) => ({ value: count, label: String(count) }))}
        value={task.count}
        onChange={(count) => onChange({ ...task, count })}
      />
    </>
  );
}

interface SetWorkProps {
  className?: string;
  /** In place of the class. */
  child?: Person;
  /** Opens with puzzles about this. */
  theme?: string;
  onClose(): void;
}

export const setWorkLabel = (who?: string) => (who ? t("work-set-for", { who }) : t("work-set-for-all"));

export function SetWorkDialog({ className, child, theme, onClose }: SetWorkProps) {
  const path = useReply(lessonCalls.path, []);
  const practice = useReply(practiceCalls.progress, []);
  const [kind, setKind] = useState<WorkTask["kind"]>(theme ? "puzzles" : "lesson");
  const [ticked, setTicked] = useState<string[]>([]);
  const [puzzles, setPuzzles] = useState<PuzzleTask>({
    kind: "puzzles",
    theme: theme ?? null,
    difficulty: null,
    count: 5,
  });
  const [isEmpty, setEmpty] = useState(false);
  const { fault, run } = useTask();
  const tasks = kind === "puzzles" ? [puzzles] : ticked.map((lesson) => ({ kind, lesson }));
  const kinds = [
    { value: "lesson" as const, label: t("work-lessons") },
    { value: "puzzles" as const, label: t("work-puzzles") },
  ];
  function onSubmit() {
    setEmpty(tasks.length === 0);
    if (tasks.length === 0) return;
    const to = child ? { player: child.id } : classRecipients(className);
    run(
      () => teachingCalls.setWork({ to, tasks }),
      () => {
        onClose();
        announce(t("work-is-set"));
      },
    );
  }
  const shown = kind === "lesson" ? path : practice;
  return (
    <Dialog
      title={setWorkLabel(child?.name ?? className)}
      onClose={onClose}
      submit={{ icon: Send, label: t("work-send"), onSubmit }}
    >
      <Choice legend={t("work-kind")} hideLegend options={kinds} value={kind} onChange={setKind} />
      <Fault text={isEmpty && tasks.length === 0 ? t("work-tick-one") : fault} />
      <Fault text={shown?.ok === false ? shown.failure.error : null} />
      {kind === "lesson" && path?.ok && (
        <LessonChoice chapters={path.value.chapters} ticked={ticked} onChange={setTicked} />
      )}
      {kind === "puzzles" && practice?.ok && (
        <PuzzleChoice sets={practice.value.sets} task={puzzles} onChange={setPuzzles} />
      )}
    </Dialog>
  );
}
