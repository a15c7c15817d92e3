import { Send } from "lucide";
import { useState } from "preact/hooks";
import type { Assignment, ChildAtWork, ClassAtWork } from "../api/types";
import { useAnnouncement } from "../base/announcer";
import { t } from "../base/words";
import { PersonWords } from "../people/Person";
import { Button } from "../ui/Button";
import { isDone } from "../work/useWork";
import { ChildDialog } from "./ChildDialog";
import { type Classes, ClassPicker, useClassAtWork } from "./classes";
import { Results, ResultWords, workTitle } from "./parts";
import { SetWorkDialog, setWorkLabel } from "./SetWorkDialog";
import { StuckCard } from "./StuckCard";
import { WorkList } from "./WorkList";

function workOf({ work }: ChildAtWork, assignments: Assignment[]) {
  return work.flatMap((progress) =>
    assignments.filter(({ id }) => id === progress.assignment).map((assignment) => ({ assignment, progress })),
  );
}

function WhoIsStuck({ pupils }: { pupils: ChildAtWork[] }) {
  const names = pupils.filter(({ stuck }) => stuck).map(({ person }) => person.name);
  useAnnouncement(names.length > 0 && t("stuck-names", { count: names.length, names: names.sort().join(", ") }));
  if (names.length === 0) return <p class="nobody-stuck">{t("stuck-nobody")}</p>;
  return (
    <section>
      <h2 class="unseen">{t("stuck-title")}</h2>
      <ul class="stuck-list">
        {pupils.map(({ person, stuck }) => stuck && <StuckCard key={person.id} person={person} stuck={stuck} />)}
      </ul>
    </section>
  );
}

function Tile({ child, assignments, onOpen }: { child: ChildAtWork; assignments: Assignment[]; onOpen(): void }) {
  const work = workOf(child, assignments);
  const next = work.find(({ progress }) => !isDone(progress));
  const isFinished = work.length > 0 && !next;
  return (
    <button
      type="button"
      class="person"
      data-here={child.is_here || undefined}
      data-stuck={Boolean(child.stuck) || undefined}
      data-finished={isFinished || undefined}
      onClick={onOpen}
    >
      <PersonWords person={child.person}>
        {child.is_here && <span class="unseen">{t("roster-here")}</span>}
        {next && <small class="tile-work">{next.assignment.title}</small>}
        {next && <ResultWords {...next.progress} />}
        {isFinished && <small>{t("work-all-done")}</small>}
      </PersonWords>
    </button>
  );
}

function Pupils({ view: { assignments, children: pupils } }: { view: ClassAtWork }) {
  const [openId, setOpenId] = useState<string | null>(null);
  const open = pupils.find(({ person }) => person.id === openId);
  // In an order that stays, so that no name moves away under a finger.
  const byName = [...pupils].sort((one, other) => one.person.name.localeCompare(other.person.name));
  const rows = (child: ChildAtWork) =>
    workOf(child, assignments).map(({ assignment, progress }) => ({
      key: assignment.id,
      label: workTitle(assignment),
      result: <ResultWords {...progress} />,
    }));
  return (
    <section class="shelf pupils">
      <h2>
        {t("class-size", { count: pupils.length })}{" "}
        <small>{t("class-here", { count: pupils.filter(({ is_here }) => is_here).length })}</small>
      </h2>
      <div class="people">
        {byName.map((child) => (
          <Tile key={child.person.id} {...{ child, assignments }} onOpen={() => setOpenId(child.person.id)} />
        ))}
      </div>
      {open && (
        <ChildDialog person={open.person} onClose={() => setOpenId(null)}>
          <Results rows={rows(open)} />
        </ChildDialog>
      )}
    </section>
  );
}

function AtWork({ className }: { className?: string }) {
  const view = useClassAtWork(className);
  if (!view) return null;
  const hasPupils = view.children.length > 0;
  return (
    <>
      {hasPupils ? <WhoIsStuck pupils={view.children} /> : <p class="nobody-stuck">{t("progress-nobody")}</p>}
      <div class="at-work">
        {hasPupils && <Pupils view={view} />}
        <WorkList view={view} />
      </div>
    </>
  );
}

/** "Who needs me?" */
export function ClassScreen(classes: Classes) {
  const { className } = classes;
  const [isSetting, setSetting] = useState(false);
  return (
    <>
      <div class="class-tools">
        <ClassPicker {...classes} />
        <Button icon={Send} look="primary" label={setWorkLabel(className)} onClick={() => setSetting(true)} />
      </div>
      <AtWork key={className} className={className} />
      {isSetting && <SetWorkDialog className={className} onClose={() => setSetting(false)} />}
    </>
  );
}
