import { useEffect, useState } from "preact/hooks";
import type { ClassProgress, DiplomaCard, Learner, RoomView, StageCard } from "../api/types";
import { useReply } from "../api/useReply";
import { Link } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { HostOnly } from "../people/notices";
import { Sheet } from "../shell/Sheet";
import { Fault } from "../ui/Field";
import { lessonCalls } from "./calls";
import { PathLink, StarShape } from "./parts";
import { Rosette } from "./Rosette";
import { type Earned, isComplete, rating, solvedCount, total } from "./stars";

/** The table keeps up while a class is at work. */
const REFRESH_MS = 10_000;

function Cell({ earned }: { earned: Earned }) {
  const solved = solvedCount(earned);
  const all = earned.length;
  const count = rating(earned);
  if (solved === 0) return <td />;
  return (
    <td data-complete={count > 0 || undefined}>
      <span role="img" aria-label={count > 0 ? t("learn-stars", { count }) : t("learn-solved", { solved, all })}>
        {count > 0 ? count : `${solved}/${all}`}
        {count > 0 && <StarShape />}
      </span>
    </td>
  );
}

interface RowProps {
  learner: Learner;
  cards: StageCard[];
  offered: DiplomaCard[];
}

function Row({ learner: { person, earned, diplomas }, cards, offered }: RowProps) {
  return (
    <tr>
      <th scope="row">
        <bdi>{person.name}</bdi> <small>{person.class}</small>
      </th>
      <td>{earned.filter(isComplete).length}</td>
      <td>{total(earned.flat())}</td>
      <td>
        {offered
          .filter(({ id }) => diplomas.includes(id))
          .map(({ id, title }) => (
            <span key={id} role="img" aria-label={title} title={title}>
              <Rosette id={id} />
            </span>
          ))}
      </td>
      {cards.map(({ id }, index) => (
        <Cell key={id} earned={earned[index] ?? []} />
      ))}
    </tr>
  );
}

function Table({ path, learners }: ClassProgress) {
  const cards = path.chapters.flatMap((chapter) => chapter.stages);
  const byClass = [...learners].sort((one, other) => (one.person.class ?? "").localeCompare(other.person.class ?? ""));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the table scrolls sideways, which a keyboard must be able to do
    <section class="class-table" tabIndex={0} aria-label={t("progress-title")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("progress-player")}</th>
            {[t("progress-stages"), t("progress-stars"), t("progress-diplomas")].map((sum) => (
              <th key={sum} scope="col">
                <span class="upright">{sum}</span>
              </th>
            ))}
            {cards.map(({ id, title }) => (
              <th key={id} scope="col">
                <Link to={pages.lesson(id)} class="upright">
                  {title}
                </Link>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byClass.map((learner) => (
            <Row key={learner.person.id} {...{ learner, cards }} offered={path.diplomas} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Overview() {
  const [round, setRound] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setRound((before) => before + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const reply = useReply(lessonCalls.progress, [round]);
  if (!reply?.ok) return <Fault text={reply?.failure.error} />;
  const { path, learners } = reply.value;
  return (
    <div class="stack class-progress">
      <p>{learners.length > 0 ? t("progress-legend") : t("progress-nobody")}</p>
      {learners.length > 0 && <Table {...reply.value} />}
      <h2>{t("progress-own")}</h2>
      <p>{IS_OFFLINE_APP ? t("progress-own-by-backup") : t("progress-own-how")}</p>
      {!IS_OFFLINE_APP && <code>{path.folder}</code>}
      {path.faults.map((fault) => (
        <Fault key={fault} text={fault} />
      ))}
    </div>
  );
}

/** The host's table of who has done what. */
export function ProgressScreen({ view }: { view: RoomView }) {
  if (!view.is_host) return <HostOnly />;
  return (
    <Sheet title={t("progress-title")} corner={<PathLink />}>
      <Overview />
    </Sheet>
  );
}
