import { ArrowRight, BookUser, DoorOpen, X } from "lucide";
import { useState } from "preact/hooks";
import { CONFLICT } from "../api/client";
import type { Person, PlayerPicture, RoomView } from "../api/types";
import { useReply } from "../api/useReply";
import { useAnnouncement } from "../base/announcer";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Fault, Field } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";
import { peopleCalls } from "./calls";
import { byClass, PersonWords } from "./Person";
import { PictureChoice } from "./pictures";
import { becomePlayer, changeRoom, knock, useOptions } from "./room";

export function PersonButton({ person, onClick }: { person: Person; onClick(): void }) {
  return (
    <button type="button" class="person" onClick={onClick}>
      <PersonWords person={person} />
    </button>
  );
}

interface WhoProps {
  view: RoomView;
  onChosen?(): void;
}

function RosterDialog({ view, sought, onChosen, onClose }: WhoProps & { sought: string; onClose(): void }) {
  const roster = useReply(peopleCalls.roster, [view.roster_version]);
  const [search, setSearch] = useState(sought);
  const { fault, run } = useTask();
  const wanted = search.trim().toLowerCase();
  const found = roster?.ok ? roster.value.players.filter(({ name }) => name.toLowerCase().includes(wanted)) : null;
  return (
    <Dialog title={t("roster-find")} onClose={onClose}>
      {!IS_OFFLINE_APP && <p>{t("roster-explained")}</p>}
      <Field label={t("roster-search")} value={search} onChange={setSearch} />
      <Fault text={roster && !roster.ok ? roster.failure.error : fault} />
      {found?.length === 0 && <p>{t("roster-nobody")}</p>}
      {byClass(found ?? [], (person) => person).map(([name, people]) => (
        <div key={name} class="stack">
          {name && <h3>{name}</h3>}
          <div class="people">
            {people.map((person) => (
              <PersonButton
                key={person.id}
                person={person}
                onClick={() => run(() => knock(person.id), onChosen ?? onClose)}
              />
            ))}
          </div>
        </div>
      ))}
    </Dialog>
  );
}

function Knocking({ person }: { person: Person }) {
  const { fault, run } = useTask();
  const text = t("knock-waiting", { player: person.name });
  useAnnouncement(text);
  return (
    <section class="panel">
      <div class="sentence" data-tone="question">
        <span class="badge">
          <Icon shape={DoorOpen} />
        </span>
        <p class="text">{text}</p>
      </div>
      <Button icon={X} label={t("offer-withdraw")} onClick={() => run(() => knock(null))} />
      <Fault text={fault} />
    </section>
  );
}

/** For a device that nobody is using yet: a new name, one that it remembers, or one from the roster. */
export function WhoAreYou({ view, onChosen }: WhoProps) {
  const options = useOptions();
  const [name, setName] = useState("");
  const [picture, setPicture] = useState<PlayerPicture | null>(null);
  const [taken, setTaken] = useState(false);
  const [searching, setSearching] = useState(false);
  const { fault, run } = useTask();
  if (view.knocking && !searching) return <Knocking person={view.knocking} />;

  async function enter() {
    const reply = await becomePlayer(name);
    setTaken(!reply.ok && reply.status === CONFLICT);
    return reply.ok && picture ? changeRoom(peopleCalls.pick(picture)) : reply;
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    run(enter, onChosen);
  }

  return (
    <section class="panel">
      <h2>{t("who-are-you")}</h2>
      {view.on_device.length > 0 && (
        <div class="people">
          {view.on_device.map((person) => (
            <PersonButton
              key={person.id}
              person={person}
              onClick={() => run(() => changeRoom(peopleCalls.switchPlayer(person.id)), onChosen)}
            />
          ))}
        </div>
      )}
      {view.tournament && (
        // Whoever types "Anna" becomes a new player, and the games of Anna Berg would never open.
        <div class="inset">
          <p>{t("roster-tournament", { tournament: view.tournament.name })}</p>
          <Button icon={BookUser} look="primary" label={t("roster-find-mine")} onClick={() => setSearching(true)} />
        </div>
      )}
      <form class="stack" onSubmit={onSubmit}>
        <Field
          required
          label={view.on_device.length > 0 ? t("name-new") : t("name-yours")}
          hint={t("name-hint")}
          maxLength={options?.name_limit}
          value={name}
          onChange={setName}
          fault={fault}
        />
        <PictureChoice value={picture} onChange={setPicture} />
        <button type="submit" class="button" data-look={view.tournament ? undefined : "primary"}>
          <Icon shape={ArrowRight} />
          {t("room-enter")}
        </button>
      </form>
      <Button
        icon={BookUser}
        look={taken ? undefined : "quiet"}
        label={t("roster-open")}
        onClick={() => setSearching(true)}
      />
      {searching && (
        <RosterDialog view={view} onChosen={onChosen} sought={taken ? name : ""} onClose={() => setSearching(false)} />
      )}
    </section>
  );
}
