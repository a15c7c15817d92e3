import { ArrowRight, RotateCcw } from "lucide";
import { useEffect } from "preact/hooks";
import type { LessonStage } from "../api/types";
import { useAnnouncement } from "../base/announcer";
import { Link } from "../base/router";
import { pages } from "../base/routes";
import { play } from "../base/sounds";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useOpenWork, workAddress } from "../work/useWork";
import { Medal } from "./Medal";
import { Confetti, Poster } from "./Poster";
import { PathButton, Stars } from "./parts";
import { Rosette } from "./Rosette";
import { MOST_STARS, rating } from "./stars";

/** A finished stage, and the way on. */
export function Finale({ stage, onAgain }: { stage: LessonStage; onAgain(index: number): void }) {
  const { card, next } = stage;
  const weakest = card.earned.findIndex((stars) => stars < MOST_STARS);
  const count = rating(card.earned);
  useAnnouncement(`${t("learn-complete")} ${t("learn-stars", { count })}`);
  useEffect(() => play("end"), []);
  const work = useOpenWork()?.[0];
  // Work that is set comes before the path.
  const ahead = work
    ? { ...work.assignment, earned: [0], to: workAddress(work) }
    : next && { ...next, to: pages.lesson(next.id) };
  const diploma = work ? null : stage.diploma;
  const onward = ahead && (
    <Link to={ahead.to} class="button next-lesson">
      <Medal {...ahead} />
      <span data-aloud>{t("learn-next-stage", { title: ahead.title })}</span>
      <Icon shape={ArrowRight} />
    </Link>
  );
  return (
    <Poster title={card.title}>
      <Medal {...card} />
      <Confetti />
      <Stars count={count} />
      <h2>{t("learn-complete")}</h2>
      {diploma ? (
        <Link to={pages.diploma(diploma.id)} class="button">
          <Rosette id={diploma.id} />
          <span data-aloud>{t("learn-next-stage", { title: diploma.title })}</span>
          <Icon shape={ArrowRight} />
        </Link>
      ) : (
        onward
      )}
      <div class="poster-links">
        {diploma && onward}
        {weakest >= 0 && <Button icon={RotateCcw} label={t("learn-more-stars")} onClick={() => onAgain(weakest)} />}
        <PathButton />
      </div>
    </Poster>
  );
}
