import { ClipboardPaste, Plus, UsersRound } from "lucide";
import { useRef, useState } from "preact/hooks";
import type { EntrantView, NamedPlayer, Person } from "../api/types";
import { useReply } from "../api/useReply";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { ClassListDialog } from "../host/ClassListDialog";
import { peopleCalls } from "../people/calls";
import { byClass } from "../people/Person";
import { room, useOptions } from "../people/room";
import { PersonButton } from "../people/WhoAreYou";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Fault, Field } from "../ui/Field";
import type { Part } from "./useTournament";

function Group({ title, people, add }: { title: string; people: Person[]; add(people: Person[]): void }) {
  if (people.length === 0) return null;
  return (
    <div class="stack">
      <div class="class-title">
        <h3>{title}</h3>
        {people.length > 1 && (
          <Button icon={UsersRound} label={t("add-all", { count: people.length })} onClick={() => add(people)} />
        )}
      </div>
      <div class="people">
        {people.map((person) => (
          <PersonButton key={person.id} person={person} onClick={() => add([person])} />
        ))}
      </div>
    </div>
  );
}

export function AddPlayersDialog(part: Part) {
  const { view, enter } = part.tournament;
  const here = useStore(room);
  const roster = useReply(peopleCalls.roster, [here?.roster_version]);
  const [name, setName] = useState("");
  const [news, setNews] = useState("");
  const [fault, setFault] = useState<string | null>(null);
  const status = useRef<HTMLParagraphElement>(null);

  /** No tap waits for the one before it, so that a whole row of names can be tapped or typed at once. */
  async function add(players: NamedPlayer[]) {
    const reply = await enter(players);
    setFault(reply.ok ? null : reply.failure.error);
    if (reply.ok) setNews(t("added-news", { count: players.length, player: players[0]?.name ?? "" }));
    return reply.ok;
  }

  function addTapped(people: Person[]) {
    // The button is about to go.
    status.current?.focus({ preventScroll: true });
    add(people);
  }

  async function addTyped() {
    const typed = name.trim();
    const isNamesake = ({ person }: EntrantView) => person.name.toLowerCase() === typed.toLowerCase();
    if (view.entrants.some((entrant) => !entrant.is_withdrawn && isNamesake(entrant))) {
      return setFault(t("add-twice", { player: typed }));
    }
    setName("");
    if (!(await add([{ name: typed }]))) setName((now) => now || typed);
  }

  const entered = view.entrants.filter((entrant) => !entrant.is_withdrawn).map(({ person }) => person.id);
  const hereIds = IS_OFFLINE_APP ? [] : [here?.me?.id, ...(here?.here.map(({ person }) => person.id) ?? [])];
  const others = (roster?.ok ? roster.value.players : []).filter(({ id }) => !entered.includes(id));
  const absent = others.filter(({ id }) => !hereIds.includes(id));
  return (
    <Dialog
      title={t("add-players")}
      onClose={part.close}
      submit={{ icon: Plus, label: t("add-typed"), onSubmit: addTyped }}
    >
      <Field required label={t("add-name")} maxLength={useOptions()?.name_limit} value={name} onChange={setName} />
      <Fault text={fault} />
      <p ref={status} role="status" tabIndex={-1} class="tourney-status">
        {news} {t("add-so-far", { count: entered.length })}
      </p>
      <Button
        icon={ClipboardPaste}
        label={t("class-list")}
        onClick={() => part.open((now) => <ClassListDialog add={now.tournament.enter} close={now.close} />)}
      />
      <Group title={t("add-here")} people={others.filter(({ id }) => hereIds.includes(id))} add={addTapped} />
      {byClass(absent, (person) => person).map(([title, people]) => (
        <Group key={title} title={title || t("add-known")} people={people} add={addTapped} />
      ))}
    </Dialog>
  );
}
