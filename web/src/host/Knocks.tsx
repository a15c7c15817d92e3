import { Check, CheckCheck, TriangleAlert, X } from "lucide";
import type { Knock } from "../api/types";
import { useAnnouncement } from "../base/announcer";
import { t } from "../base/words";
import { byClass, PersonWords } from "../people/Person";
import { changeRoom } from "../people/room";
import { Button, IconButton } from "../ui/Button";
import { Fault } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";
import { hostCalls } from "./calls";

type Answer = (knocks: Knock[], admit: boolean) => void;

function KnockRow({ knock, answer }: { knock: Knock; answer: Answer }) {
  const player = knock.person.name;
  return (
    <div class="person" data-doubtful={knock.is_doubtful || undefined}>
      <PersonWords person={knock.person}>
        {knock.is_doubtful && (
          <small>
            <Icon shape={TriangleAlert} /> {t("knock-doubtful")}
          </small>
        )}
      </PersonWords>
      <IconButton icon={X} label={t("knock-refuse", { player })} onClick={() => answer([knock], false)} />
      <IconButton icon={Check} label={t("knock-admit", { player })} onClick={() => answer([knock], true)} />
    </div>
  );
}

function ClassAtTheDoor({ name, knocks, answer }: { name: string; knocks: Knock[]; answer: Answer }) {
  const certain = knocks.filter((knock) => !knock.is_doubtful);
  return (
    <>
      <div class="class-title">
        <h3>{name || t("class-none")}</h3>
        {certain.length > 1 && (
          <Button
            icon={CheckCheck}
            look="primary"
            label={t("knock-admit-all", { count: certain.length })}
            onClick={() => answer(certain, true)}
          />
        )}
      </div>
      <div class="cards knocks">
        {knocks.map((knock) => (
          <KnockRow key={knock.id} knock={knock} answer={answer} />
        ))}
      </div>
    </>
  );
}

export function Knocks({ knocks }: { knocks: Knock[] }) {
  const { fault, run } = useTask();
  const answer: Answer = (chosen, admit) =>
    run(() => changeRoom(hostCalls.answerKnocks({ knocks: chosen.map(({ id }) => id), admit })));
  const title = knocks.length > 0 && t("knocks", { count: knocks.length });
  useAnnouncement(title);
  if (!title) return null;
  return (
    <section class="shelf">
      <h2>{title}</h2>
      <Fault text={fault} />
      {byClass(knocks, (knock) => knock.person).map(([name, group]) => (
        <ClassAtTheDoor key={name} name={name} knocks={group} answer={answer} />
      ))}
    </section>
  );
}
