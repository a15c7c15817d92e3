import { Check, ChevronDown } from "lucide";
import type { Marks, Person, Stuck, StuckPosition } from "../api/types";
import { useReply } from "../api/useReply";
import { locale, t } from "../base/words";
import { Diagram } from "../board/Board";
import { PersonWords } from "../people/Person";
import { Button } from "../ui/Button";
import { Fault } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";
import { teachingCalls } from "./calls";

function when(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  return new Date(at).toLocaleString(locale(), isToday ? { timeStyle: "short" } : { weekday: "long" });
}

/** A try that was made twice is drawn once. */
function drawnOnce(marks: Marks): Marks {
  const arrows = new Map(marks.arrows.map((arrow) => [arrow.from + arrow.to, arrow]));
  return { ...marks, arrows: [...arrows.values()], crosses: [...new Set(marks.crosses)] };
}

function Tries({ title, task, tried, solution }: StuckPosition) {
  return (
    <>
      <p>
        <b>{title}</b> {task}
      </p>
      <p class="stuck-tried">{t("stuck-tried", { tries: tried.join(", ") })}</p>
      {/* The teacher's screen is often on the wall. */}
      {solution && (
        <details>
          <summary>
            {t("stuck-solution")} <Icon shape={ChevronDown} />
          </summary>
          {solution}
        </details>
      )}
    </>
  );
}

/** A child who needs the teacher, with the board as the child sees it. */
export function StuckCard({ person, stuck }: { person: Person; stuck: Stuck }) {
  const reply = useReply(() => teachingCalls.stuck(person.id), [stuck.at]);
  const position = reply?.ok ? reply.value : null;
  const { fault, run } = useTask();
  return (
    <li class="stuck">
      <h3>
        <PersonWords person={person}>
          <small>
            {t("work-wrong-tries", { count: stuck.wrong_tries })} · {when(stuck.at)}
          </small>
        </PersonWords>
      </h3>
      <Button icon={Check} label={t("stuck-helped")} onClick={() => run(() => teachingCalls.helped(person.id))} />
      {position && <Diagram fen={position.fen} marks={drawnOnce(position.marks)} near={position.near} />}
      <div class="stuck-words">
        {position && <Tries {...position} />}
        <Fault text={fault} />
      </div>
    </li>
  );
}
