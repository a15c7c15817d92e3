import type { ClassProgress, Learner, LessonPath, StageCard } from "../api/types";
import { t } from "../base/words";
import { Rosette } from "../lessons/Rosette";
import { isComplete, solvedCount, total } from "../lessons/stars";
import { isDone } from "../work/useWork";

/** So many wrong tries at what is still unsolved make a lesson stand out. */
const MANY_WRONG_TRIES = 3;

type State = "finished" | "begun" | "hard" | "unopened";

/** A stage, as far as this learner has come with it. */
export interface Lesson extends StageCard {
  wrongTries: number;
  state: State;
}

function stateOf(earned: number[], wrongTries: number): State {
  if (isComplete(earned)) return "finished";
  if (wrongTries >= MANY_WRONG_TRIES) return "hard";
  return solvedCount(earned) + wrongTries > 0 ? "begun" : "unopened";
}

/** By chapter. */
export function lessonsOf(learner: Learner, { chapters }: LessonPath): Lesson[][] {
  const ids = chapters.flatMap(({ stages }) => stages.map(({ id }) => id));
  function lesson(card: StageCard): Lesson {
    const earned = learner.earned[ids.indexOf(card.id)] ?? [];
    const wrongTries = learner.wrong_tries[ids.indexOf(card.id)] ?? 0;
    return { ...card, earned, wrongTries, state: stateOf(earned, wrongTries) };
  }
  return chapters.map(({ stages }) => stages.map(lesson));
}

/** Each state has its own shape, for a black-and-white printer. */
function Strip({ chapters }: { chapters: Lesson[][] }) {
  const count = (wanted: State) => chapters.flat().filter(({ state }) => state === wanted).length;
  const label = t("term-strip", { finished: count("finished"), begun: count("begun"), hard: count("hard") });
  return (
    <span class="strip" role="img" aria-label={label}>
      {chapters.map((lessons) => (
        <span key={lessons[0]?.id}>
          {lessons.map(({ id, title, state }) => (
            <i key={id} data-state={state} title={title} />
          ))}
        </span>
      ))}
    </span>
  );
}

export function Legend() {
  return (
    <p class="strip-legend">
      {(["finished", "begun", "hard", "unopened"] as const).map((state) => (
        <span key={state}>
          <i data-state={state} /> {t("term-state", { state })}
        </span>
      ))}
    </p>
  );
}

function Row({ learner, path, onOpen }: { learner: Learner; path: LessonPath; onOpen(): void }) {
  const { person, earned, diplomas, work, mistake } = learner;
  const chapters = lessonsOf(learner, path);
  const hard = chapters.flat().filter(({ state }) => state === "hard");
  const hardTitles = hard.map(({ title }) => title).join(", ");
  return (
    <tr>
      <th scope="row">
        <button type="button" onClick={onOpen}>
          <bdi>{person.name}</bdi> <small>{person.class}</small>
        </button>
      </th>
      <td class="term-lessons">
        <Strip chapters={chapters} />
      </td>
      <td>{earned.filter(isComplete).length}</td>
      <td>{total(earned.flat())}</td>
      <td>
        {path.diplomas
          .filter(({ id }) => diplomas.includes(id))
          .map(({ id, title }) => (
            <span key={id} role="img" aria-label={title} title={title}>
              <Rosette id={id} />
            </span>
          ))}
      </td>
      <td>{work.length > 0 && `${work.filter(isDone).length}/${work.length}`}</td>
      <td>{learner.puzzles}</td>
      <td>{learner.games}</td>
      <td class="term-words" title={hardTitles}>
        {hardTitles}
      </td>
      <td class="term-words" title={mistake?.text}>
        {mistake?.text}
      </td>
    </tr>
  );
}

/** One line for each child. */
export function TermTable({ path, learners, onOpen }: ClassProgress & { onOpen(player: string): void }) {
  const sums = [
    t("progress-stages"),
    t("progress-stars"),
    t("progress-diplomas"),
    t("term-work"),
    t("work-puzzles"),
    t("term-games"),
  ];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone the table scrolls sideways, which a keyboard must be able to do
    <section class="term-table" tabIndex={0} aria-label={t("progress-title")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("name")}</th>
            <th scope="col" class="term-lessons">
              {t("term-path")}
            </th>
            {sums.map((sum) => (
              <th key={sum} scope="col">
                {sum}
              </th>
            ))}
            {[t("term-hard"), t("term-mistake")].map((title) => (
              <th key={title} scope="col" class="term-words">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {learners.map((learner) => (
            <Row key={learner.person.id} {...{ learner, path }} onOpen={() => onOpen(learner.person.id)} />
          ))}
        </tbody>
      </table>
    </section>
  );
}
