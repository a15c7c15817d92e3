import { Play, Printer } from "lucide";
import { useRef, useState } from "preact/hooks";
import type { LessonExample, LessonStage } from "../api/types";
import { useAnnouncement } from "../base/announcer";
import { moveWithin } from "../base/router";
import { pages } from "../base/routes";
import { tabMemory } from "../base/tabMemory";
import { t } from "../base/words";
import { useMyId } from "../people/room";
import { RuleLink } from "../stage/RuleLink";
import { Button } from "../ui/Button";
import { ButtonLink } from "../ui/links";
import { ReadAloud } from "../ui/ReadAloud";
import { DrillScreen } from "./DrillScreen";
import { ExampleScreen } from "./ExampleScreen";
import { ExerciseScreen } from "./ExerciseScreen";
import { Finale } from "./Finale";
import { Medal } from "./Medal";
import { Poster } from "./Poster";
import { Standing } from "./parts";
import { firstOpen, isComplete, solvedCount } from "./stars";

/** For a teacher's stage that does not open with an example. */
function PlainIntro({ stage, goLabel, onStart }: { stage: LessonStage; goLabel: string; onStart(): void }) {
  const { card, intro, rule } = stage;
  useAnnouncement(intro);
  return (
    <Poster title={card.title}>
      <Medal {...card} />
      {solvedCount(card.earned) > 0 && <Standing earned={card.earned} />}
      {intro && (
        <p class="poster-words">
          {intro} <ReadAloud text={intro} />
        </p>
      )}
      <Button icon={Play} look="primary" label={goLabel} onClick={onStart} />
      <div class="poster-links">
        {rule && <RuleLink rule={rule} />}
        <ButtonLink to={pages.worksheet(card.id)} icon={Printer} label={t("sheet-title")} />
      </div>
    </Poster>
  );
}

const examplesBefore = ({ examples }: LessonStage, index: number) => examples.filter((it) => it.precedes === index);

/** The latest that have been shown by this exercise; if possible, of its own kind. */
function examplesFor(stage: LessonStage, index: number): LessonExample[] {
  const shown = stage.examples.filter(({ precedes }) => precedes <= index);
  const alike = shown.filter(({ exercise }) => exercise.goal === stage.exercises[index]?.goal);
  return examplesBefore(stage, (alike.at(-1) ?? shown.at(-1))?.precedes ?? -1);
}

/** The exercises whose examples have been watched. A reload does not show those again. */
function useWatched(stage: string): [number[], (index: number) => void] {
  const memory = tabMemory<number[]>("examples", [useMyId(), stage]);
  const [watched, setWatched] = useState(() => memory.get() ?? []);
  function note(index: number) {
    memory.set([...watched, index]);
    setWatched([...watched, index]);
  }
  return [watched, note];
}

/** A stage from its first words to its stars. `number` is that of the exercise in the address. */
export function StageScreen({ stage: loaded, number }: { stage: LessonStage; number: number }) {
  const index = number - 1;
  const [isOver, setOver] = useState(false);
  const [earned, setEarned] = useState(loaded.card.earned);
  const [watched, noteWatched] = useWatched(loaded.card.id);
  const [wantsExample, setWantsExample] = useState(false);
  /** Where the keyboard was when the last exercise was solved. */
  const hand = useRef<string | null>(null);
  const stage = { ...loaded, card: { ...loaded.card, earned } };
  const exercise = stage.exercises[index];
  function onGo(other: number) {
    setWantsExample(false);
    moveWithin(pages.exercise(stage.card.id, other + 1));
  }

  if (!exercise && isOver) return <Finale stage={stage} onAgain={onGo} />;
  if (!exercise) {
    const first = Math.max(0, firstOpen(earned));
    const goLabel = solvedCount(earned) > 0 && !isComplete(earned) ? t("learn-carry-on") : t("learn-go");
    const examples = examplesBefore(stage, 0);
    const start = () => onGo(first);
    if (examples.length === 0) return <PlainIntro {...{ stage, goLabel }} onStart={start} />;
    return <ExampleScreen key="intro" {...{ stage, examples, goLabel, onGo }} index={first} isIntro onDone={start} />;
  }

  // The first exercise's examples are the intro.
  const isDue = index > 0 && earned[index] === 0 && !watched.includes(index);
  const due = isDue ? examplesBefore(stage, index) : [];
  const helpful = examplesFor(stage, index);
  const examples = wantsExample ? helpful : due;
  if (examples.length > 0) {
    const onDone = () => {
      noteWatched(index);
      setWantsExample(false);
    };
    const goLabel = t("learn-your-turn");
    return <ExampleScreen key={index} {...{ stage, examples, index, goLabel, onGo, onDone }} isIntro={false} />;
  }

  const onNext = () => {
    // Whoever does a finished stage again goes through it in order.
    const open = isComplete(loaded.card.earned) && index + 1 < earned.length ? index + 1 : firstOpen(earned, index);
    setOver(open < 0);
    moveWithin(open < 0 ? pages.lesson(stage.card.id) : pages.exercise(stage.card.id, open + 1));
  };
  const onEarned = (stars: number) =>
    setEarned((before) => before.map((best, other) => (other === index ? Math.max(best, stars) : best)));
  const onExample = helpful.length > 0 ? () => setWantsExample(true) : undefined;
  const Screen = exercise.deal === null ? ExerciseScreen : DrillScreen;
  return <Screen key={index} {...{ stage, exercise, index, hand, onEarned, onGo, onNext, onExample }} />;
}
