import { ChevronDown, Undo2 } from "lucide";
import { useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { Assignment, ChildAtWork, ClassAtWork, Recipients } from "../api/types";
import { t } from "../base/words";
import { shapeOf } from "../lessons/Medal";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";
import { isDone } from "../work/useWork";
import { teachingCalls } from "./calls";
import { Results, ResultWords, workTitle } from "./parts";

/** A term's work is long, and the latest matters most. */
const FIRST_SHOWN = 6;

function resultsOf({ id }: Assignment, pupils: ChildAtWork[]) {
  return pupils.flatMap(({ person, work }) =>
    work.filter(({ assignment }) => assignment === id).map((progress) => ({ person, progress })),
  );
}

function recipientsName(to: Recipients, pupils: ChildAtWork[]): string | undefined {
  if (to === "everybody") return t("roster");
  return "class" in to ? to.class : pupils.find(({ person }) => person.id === to.player)?.person.name;
}

function summary(assignment: Assignment, pupils: ChildAtWork[]): string {
  if (assignment.is_missing) return t("work-missing");
  const results = resultsOf(assignment, pupils);
  const who = recipientsName(assignment.to, pupils);
  const done = results.filter(({ progress }) => isDone(progress)).length;
  return `${who} · ${t("work-done-by", { done, all: results.length })}`;
}

function WorkDialog({
  assignment,
  pupils,
  onClose,
}: {
  assignment: Assignment;
  pupils: ChildAtWork[];
  onClose(): void;
}) {
  const { fault, run } = useTask();
  const rows = resultsOf(assignment, pupils)
    .sort((one, other) => one.progress.solved - other.progress.solved)
    .map(({ person, progress }) => ({ key: person.id, label: person.name, result: <ResultWords {...progress} /> }));
  const takeBack = () => run(() => teachingCalls.takeBack(assignment.id), onClose);
  return (
    <Dialog title={workTitle(assignment)} onClose={onClose}>
      <p>{summary(assignment, pupils)}</p>
      <Results rows={rows} />
      <Fault text={fault} />
      <Button icon={Undo2} label={t("work-take-back")} onClick={takeBack} />
    </Dialog>
  );
}

async function takeAllBack(assignments: Assignment[]): Promise<Reply<null>> {
  for (const { id } of assignments) {
    const reply = await teachingCalls.takeBack(id);
    if (!reply.ok) return reply;
  }
  return { ok: true, value: null };
}

function TakeAllBack({ assignments }: { assignments: Assignment[] }) {
  const [asked, setAsked] = useState<Assignment[] | null>(null);
  const close = () => setAsked(null);
  const label = t("work-take-all");
  return (
    <>
      {assignments.length > 1 && (
        <Button icon={Undo2} look="quiet" label={label} onClick={() => setAsked(assignments)} />
      )}
      {asked && (
        <Confirm
          title={label}
          text={t("work-take-all-explained", { count: asked.length })}
          yes={label}
          task={() => takeAllBack(asked)}
          onDone={close}
          onClose={close}
        />
      )}
    </>
  );
}

/** What is set, and who has done it. */
export function WorkList({ view: { assignments, children: pupils } }: { view: ClassAtWork }) {
  const [openId, setOpenId] = useState<number | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const open = assignments.find(({ id }) => id === openId);
  const shown = showsAll ? assignments : assignments.slice(0, FIRST_SHOWN);
  return (
    <section class="shelf work-list">
      <h2>{t("work-title")}</h2>
      {assignments.length === 0 && <p class="aside">{t("work-none")}</p>}
      <div class="people">
        {shown.map((assignment) => (
          <button key={assignment.id} type="button" class="person" onClick={() => setOpenId(assignment.id)}>
            <span class="initial">
              <Icon shape={shapeOf(assignment.picture)} />
            </span>
            <span class="person-words">
              <bdi>{workTitle(assignment)}</bdi> <small>{summary(assignment, pupils)}</small>
            </span>
          </button>
        ))}
      </div>
      {shown.length < assignments.length && (
        <Button icon={ChevronDown} look="quiet" label={t("work-earlier")} onClick={() => setShowsAll(true)} />
      )}
      {shown.length === assignments.length && <TakeAllBack assignments={assignments} />}
      {open && <WorkDialog assignment={open} pupils={pupils} onClose={() => setOpenId(null)} />}
    </section>
  );
}
