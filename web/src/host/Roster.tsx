import { CalendarCheck, Check, ClipboardPaste, Pencil, Trash2, UsersRound } from "lucide";
import { useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { Person, RoomView } from "../api/types";
import { useReply } from "../api/useReply";
import { t } from "../base/words";
import { peopleCalls } from "../people/calls";
import { byClass } from "../people/Person";
import { changeRoom, useOptions } from "../people/room";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Fault, Field } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { ClassListDialog } from "./ClassListDialog";
import { hostCalls } from "./calls";
import { NewYearDialog } from "./NewYearDialog";

function EditDialog({ person, onClose }: { person: Person; onClose(): void }) {
  const limit = useOptions()?.name_limit;
  const [name, setName] = useState(person.name);
  const [className, setClassName] = useState(person.class ?? "");
  const [erasing, setErasing] = useState(false);
  const { fault, run } = useTask();
  const player = person.name;
  const onSubmit = () => run(() => changeRoom(hostCalls.changePlayer(person.id, { name, class: className })), onClose);
  if (erasing) {
    const task = () => changeRoom(hostCalls.erasePlayer(person.id));
    const words = { title: t("erase", { player }), text: t("erase-explained", { player }), yes: t("erase-yes") };
    return <Confirm {...words} task={task} onDone={onClose} onClose={onClose} />;
  }
  return (
    <Dialog title={t("edit", { player })} onClose={onClose} submit={{ icon: Check, label: t("save"), onSubmit }}>
      <Field required label={t("name")} maxLength={limit} value={name} onChange={setName} />
      <Field label={t("class")} maxLength={limit} value={className} onChange={setClassName} />
      <Fault text={fault} />
      <Button icon={Trash2} look="quiet" label={t("erase", { player })} onClick={() => setErasing(true)} />
    </Dialog>
  );
}

async function putInClass(ids: string[], className: string): Promise<Reply<unknown>> {
  for (const id of ids) {
    const reply = await changeRoom(hostCalls.changePlayer(id, { class: className }));
    if (!reply.ok) return reply;
  }
  return { ok: true, value: null };
}

interface SortProps {
  ids: string[];
  classes: string[];
  onDone(): void;
  onClose(): void;
}

function SortDialog({ ids, classes, onDone, onClose }: SortProps) {
  const [className, setClassName] = useState("");
  const { fault, run } = useTask();
  const sortInto = (name: string) => run(() => putInClass(ids, name), onDone);
  const submit = { icon: Check, label: t("save"), onSubmit: () => sortInto(className) };
  return (
    <Dialog title={t("sort", { count: ids.length })} onClose={onClose} submit={submit}>
      {classes.length > 0 && (
        <div class="people">
          {classes.map((name) => (
            <Button key={name} icon={UsersRound} label={name} onClick={() => sortInto(name)} />
          ))}
        </div>
      )}
      <Field
        label={t("class-new")}
        hint={t("class-new-hint")}
        value={className}
        onChange={setClassName}
        fault={fault}
      />
    </Dialog>
  );
}

interface ClassProps {
  name: string;
  people: Person[];
  ticked: string[];
  hereIds: (string | undefined)[];
  onTick(people: Person[], on: boolean): void;
  onEdit(person: Person): void;
}

function ClassList({ name, people, ticked, hereIds, onTick, onEdit }: ClassProps) {
  const box = (group: Person[]) => ({
    type: "checkbox" as const,
    checked: group.every(({ id }) => ticked.includes(id)),
    onChange: (event: { currentTarget: HTMLInputElement }) => onTick(group, event.currentTarget.checked),
  });
  return (
    <>
      <h3>
        <label class="tick">
          <input {...box(people)} />
          {name || t("class-none")} <small>{t("class-size", { count: people.length })}</small>
        </label>
      </h3>
      <div class="people">
        {people.map((person) => (
          <div key={person.id} class="person">
            <label class="tick">
              <input {...box([person])} />
              <span class="person-words">
                <bdi>{person.name}</bdi> {hereIds.includes(person.id) && <small>{t("roster-here")}</small>}
              </span>
            </label>
            <IconButton icon={Pencil} label={t("edit", { player: person.name })} onClick={() => onEdit(person)} />
          </div>
        ))}
      </div>
    </>
  );
}

export function Roster({ view }: { view: RoomView }) {
  const reply = useReply(peopleCalls.roster, [view.roster_version]);
  const [everTicked, setTicked] = useState<string[]>([]);
  const [editing, setEditing] = useState<Person | null>(null);
  const [sorting, setSorting] = useState(false);
  const [listing, setListing] = useState(false);
  const [isYearEnding, setYearEnding] = useState(false);
  if (!reply?.ok) return <Fault text={reply?.failure.error} />;
  const { players } = reply.value;
  const classes = byClass(players, (person) => person);
  const named = classes.filter(([name]) => name);
  const ticked = everTicked.filter((id) => players.some((person) => person.id === id));
  const hereIds = [view.me?.id, ...view.here.map(({ person }) => person.id)];

  function onTick(people: Person[], on: boolean) {
    const ids = people.map(({ id }) => id);
    setTicked([...ticked.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);
  }

  function sorted() {
    setTicked([]);
    setSorting(false);
  }

  return (
    <section class="shelf roster">
      <div class="class-title">
        <h2>{t("roster")}</h2>
        <Button icon={ClipboardPaste} label={t("class-list")} onClick={() => setListing(true)} />
      </div>
      <p class="aside">{players.length > 0 ? t("roster-hint") : t("roster-empty")}</p>
      {classes.map(([name, people]) => (
        <ClassList key={name} {...{ name, people, ticked, hereIds, onTick }} onEdit={setEditing} />
      ))}
      {ticked.length > 0 && (
        <Button
          icon={UsersRound}
          look="primary"
          label={t("sort", { count: ticked.length })}
          onClick={() => setSorting(true)}
        />
      )}
      {named.length > 0 && (
        <div>
          <Button icon={CalendarCheck} label={t("year")} onClick={() => setYearEnding(true)} />
        </div>
      )}
      {isYearEnding && (
        <NewYearDialog classes={named} rosterVersion={view.roster_version} onClose={() => setYearEnding(false)} />
      )}
      {sorting && (
        <SortDialog
          ids={ticked}
          classes={named.map(([name]) => name)}
          onDone={sorted}
          onClose={() => setSorting(false)}
        />
      )}
      {listing && (
        <ClassListDialog add={(listed) => changeRoom(hostCalls.enrol(listed))} close={() => setListing(false)} />
      )}
      {editing && <EditDialog person={editing} onClose={() => setEditing(null)} />}
    </section>
  );
}
