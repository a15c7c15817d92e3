import { CalendarCheck } from "lucide";
import { useState } from "preact/hooks";
import type { Person } from "../api/types";
import { t } from "../base/words";
import { changeRoom, useOptions } from "../people/room";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Fault, Field } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { hostCalls } from "./calls";
import { chosenClass } from "./chosenClass";
import { nextClass } from "./nextClass";

interface NewYearProps {
  classes: [string, Person[]][];
  rosterVersion: number;
  onClose(): void;
}

/** Moves every class up, or has it leave, in one step. */
export function NewYearDialog({ classes, rosterVersion, onClose }: NewYearProps) {
  const limit = useOptions()?.name_limit;
  const [typed, setTyped] = useState(new Map<string, string>());
  const [ticked, setTicked] = useState<string[]>([]);
  // The version by which the host is asked, so that nobody who joins meanwhile is erased unseen.
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const { fault, run } = useTask();
  const newName = (name: string) => typed.get(name) ?? nextClass(name);
  const leaving = classes.filter(([name]) => ticked.includes(name));
  async function task() {
    const moving = classes.filter(([name]) => !ticked.includes(name)).map(([from]) => ({ from, to: newName(from) }));
    const year = { roster_version: askedAt ?? rosterVersion, moving, leaving: leaving.map(([name]) => name) };
    const reply = await changeRoom(hostCalls.beginYear(year));
    // The old name now belongs to other children.
    if (reply.ok) chosenClass.set(moving.find(({ from }) => from === chosenClass.get())?.to.trim() ?? "");
    return reply;
  }
  if (askedAt !== null) {
    const leavers = leaving.flatMap(([, people]) => people.map(({ name }) => name));
    const title = t("year-erase", { count: leavers.length });
    const text = t("year-erase-explained", { names: leavers.join(", ") });
    return <Confirm {...{ title, text, task }} yes={t("erase-yes")} onDone={onClose} onClose={onClose} />;
  }
  const onSubmit = () => (leaving.length > 0 ? setAskedAt(rosterVersion) : run(task, onClose));
  return (
    <Dialog title={t("year")} onClose={onClose} submit={{ icon: CalendarCheck, label: t("year-begin"), onSubmit }}>
      <p>{t("year-explained")}</p>
      {classes.map(([name, people]) => (
        <div key={name} class="new-year-class">
          {ticked.includes(name) ? (
            <b>{t("year-leaves-with", { class: name, count: people.length })}</b>
          ) : (
            <Field
              required
              label={t("year-becomes", { class: name })}
              maxLength={limit}
              value={newName(name)}
              onChange={(to) => setTyped(new Map(typed).set(name, to))}
            />
          )}
          <label class="tick">
            <input
              type="checkbox"
              checked={ticked.includes(name)}
              onChange={({ currentTarget }) =>
                setTicked(currentTarget.checked ? [...ticked, name] : ticked.filter((other) => other !== name))
              }
            />
            {t("year-leaves", { class: name })}
          </label>
        </div>
      ))}
      <Fault text={fault} />
    </Dialog>
  );
}
