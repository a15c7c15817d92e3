import { ArrowRight, Play, Printer, RotateCcw } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LessonStage, StageCard } from "../api/types";
import { useAnnouncement } from "../base/announcer";
import { Link, moveWithin } from "../base/router";
import { pages } from "../base/routes";
import { play } from "../base/sounds";
import { t } from "../base/words";
import { Sheet } from "../shell/Sheet";
import { RuleLink } from "../stage/RuleLink";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { ButtonLink } from "../ui/links";
import { ReadAloud } from "../ui/ReadAloud";
import { ExerciseScreen } from "./ExerciseScreen";
import { Medal } from "./Medal";
import { PathButton, PathLink, Standing, Stars } from "./parts";
import { firstOpen, isComplete, MOST_STARS, rating, solvedCount } from "./stars";

const CONFETTI = 18;

function Poster({ card, children }: { card: StageCard; children: ComponentChildren }) {
  useLayoutEffect(() => document.querySelector("h1")?.focus({ preventScroll: true }), []);
  return (
    <Sheet title={card.title} corner={<PathLink />}>
      <div class="poster">
        <Medal {...card} />
        {children}
      </div>
    </Sheet>
  );
}

function Intro({ stage: { card, intro, rule }, onStart }: { stage: LessonStage; onStart(): void }) {
  const isBegun = solvedCount(card.earned) > 0 && !isComplete(card.earned);
  useAnnouncement(intro);
  return (
    <Poster card={card}>
      {solvedCount(card.earned) > 0 && <Standing earned={card.earned} />}
      {intro && (
        <p class="poster-words">
          {intro} <ReadAloud text={intro} />
        </p>
      )}
      <Button icon={Play} look="primary" label={isBegun ? t("learn-carry-on") : t("learn-go")} onClick={onStart} />
      <div class="poster-links">
        {rule && <RuleLink rule={rule} />}
        <ButtonLink to={pages.worksheet(card.id)} icon={Printer} label={t("sheet-title")} />
      </div>
    </Poster>
  );
}

function Finale({ stage: { card, next }, onAgain }: { stage: LessonStage; onAgain(index: number): void }) {
  const weakest = card.earned.findIndex((stars) => stars < MOST_STARS);
  const count = rating(card.earned);
  useAnnouncement(`${t("learn-complete")} ${t("learn-stars", { count })}`);
  useEffect(() => play("end"), []);
  return (
    <Poster card={card}>
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: CONFETTI }, (_, index) => (
          <i key={index} style={{ "--turn": `${index / CONFETTI}turn` }} />
        ))}
      </div>
      <Stars count={count} />
      <h2>{t("learn-complete")}</h2>
      {next && (
        <Link to={pages.lesson(next.id)} class="button next-lesson">
          {t("learn-next-stage", { title: next.title })}
          <Icon shape={ArrowRight} />
        </Link>
      )}
      <div class="poster-links">
        {weakest >= 0 && <Button icon={RotateCcw} label={t("learn-more-stars")} onClick={() => onAgain(weakest)} />}
        <PathButton />
      </div>
    </Poster>
  );
}

/** A stage from its first words to its stars. `number` is that of the exercise in the address. */
export function StageScreen({ stage: loaded, number }: { stage: LessonStage; number: number }) {
  const at = number - 1;
  const [isOver, setOver] = useState(false);
  const [earned, setEarned] = useState(loaded.card.earned);
  /** Where the keyboard was when the last exercise was solved. */
  const hand = useRef<string | null>(null);
  const stage = { ...loaded, card: { ...loaded.card, earned } };

  const setAt = (index: number) => moveWithin(pages.exercise(stage.card.id, index + 1));
  const exercise = stage.exercises[at];
  if (!exercise && isOver) return <Finale stage={stage} onAgain={setAt} />;
  if (!exercise) return <Intro stage={stage} onStart={() => setAt(Math.max(0, firstOpen(earned)))} />;

  const onward = () => {
    // Whoever does a finished stage again goes through it in order.
    const open = isComplete(loaded.card.earned) && at + 1 < earned.length ? at + 1 : firstOpen(earned, at);
    setOver(open < 0);
    moveWithin(open < 0 ? pages.lesson(stage.card.id) : pages.exercise(stage.card.id, open + 1));
  };
  const onEarned = (stars: number) =>
    setEarned((before) => before.map((best, index) => (index === at ? Math.max(best, stars) : best)));
  return <ExerciseScreen key={at} {...{ stage, exercise, hand, onEarned }} index={at} onGo={setAt} onNext={onward} />;
}
