import { Star } from "lucide";
import type { ComponentChildren } from "preact";
import { Animal } from "../animals/Animal";
import { speciesOf } from "../animals/cast";
import type { Options, WorkCard } from "../api/types";
import { Link } from "../base/router";
import { pages } from "../base/routes";
import { remembered, useStore } from "../base/store";
import { t } from "../base/words";
import { Medal } from "../lessons/Medal";
import { type NextStep, useNextStep } from "../lessons/nextStep";
import { nextLevel, playLabel } from "../new-game/animalGame";
import { room, useMyId } from "../people/room";
import { Icon } from "../ui/Icon";
import { useOpenWork, workAddress, workText } from "../work/useWork";

const NAMELESS = "nameless";
/** The ids of those at this device who have said that they can play, with spaces between. */
const whoKnowsChess = remembered("knows-chess", "");

function Step({ title, text, children }: { title: string; text: string; children: ComponentChildren }) {
  return (
    <>
      {children}
      <span class="step-words">
        <b>{title}</b> <span>{text}</span>
      </span>
    </>
  );
}

/** The one question that a newcomer is asked. */
function FirstSteps({ lesson, onKnowsChess }: { lesson: NextStep; onKnowsChess(): void }) {
  return (
    <>
      <Link to={lesson.address} class="card">
        <Step title={t("newcomer")} text={t("newcomer-text")}>
          <div class="first-move">
            <i data-piece="white rook" />
            <Icon shape={Star} />
          </div>
        </Step>
      </Link>
      <button type="button" class="card" onClick={onKnowsChess}>
        <Step title={t("knows-chess")} text={t("knows-chess-text")}>
          <Animal species="lion" mood="happy" />
        </Step>
      </button>
    </>
  );
}

function NextLesson({ lesson }: { lesson: NextStep }) {
  return (
    <Link to={lesson.address} class="card">
      <Step title={lesson.card.title} text={t("next-lesson")}>
        <div>
          <Medal {...lesson.card} />
        </div>
      </Step>
    </Link>
  );
}

function SetWork({ work }: { work: WorkCard }) {
  const { assignment, progress } = work;
  const earned = Array.from({ length: progress.count }, (_, index) => Number(index < progress.solved));
  return (
    <Link to={workAddress(work)} class="card">
      <Step title={assignment.title} text={workText(work)}>
        <div>
          <Medal picture={assignment.picture} earned={earned} />
        </div>
      </Step>
    </Link>
  );
}

function NextPuzzle() {
  return (
    <Link to={pages.practice()} class="card">
      <Step title={t("practice-title")} text={t("practice-text")}>
        <div>
          <Medal picture="target" earned={[0]} />
        </div>
      </Step>
    </Link>
  );
}

interface NextStepsProps {
  options: Options | null;
  onPlay(level: number): void;
  onChooseAnimal(): void;
}

function NextAnimal({ options, onPlay }: { options: Options; onPlay(level: number): void }) {
  const level = nextLevel(options);
  return (
    <button type="button" class="card" onClick={() => onPlay(level)}>
      <Step title={playLabel(level, options)} text={t("animal-level", { level })}>
        <Animal species={speciesOf(level)} mood="happy" />
      </Step>
    </button>
  );
}

/** The two things that whoever is at this device most likely wants, the likelier first. */
export function NextSteps({ options, onPlay, onChooseAnimal }: NextStepsProps) {
  const lesson = useNextStep();
  const work = useOpenWork();
  const me = useMyId() ?? NAMELESS;
  // Whoever gives the first name here is who played without one.
  const isOnlyPlayer = useStore(room)?.on_device.length === 1;
  const knowers = useStore(whoKnowsChess);

  function onKnowsChess() {
    whoKnowsChess.set(`${knowers} ${me}`);
    onChooseAnimal();
  }

  function steps() {
    if (!options || lesson === undefined || !work) return null;
    const animal = <NextAnimal options={options} onPlay={onPlay} />;
    const [first, second] = work;
    if (first) {
      return (
        <>
          <SetWork work={first} />
          {second ? <SetWork work={second} /> : animal}
        </>
      );
    }
    const hasSaidSo = knowers.split(" ").some((id) => id === me || (id === NAMELESS && isOnlyPlayer));
    const canPlay = hasSaidSo || options.beaten.length > 0 || options.suggestion !== null;
    if (lesson?.isNew && !canPlay) return <FirstSteps lesson={lesson} onKnowsChess={onKnowsChess} />;
    const isLearning = lesson && !lesson.isNew;
    return (
      <>
        {isLearning && <NextLesson lesson={lesson} />}
        {animal}
        {!isLearning && <NextPuzzle />}
      </>
    );
  }

  return <div class="next-steps">{steps()}</div>;
}
