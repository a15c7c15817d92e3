import { Check, ChevronRight, Table } from "lucide";
import type { ComponentChildren } from "preact";
import type { DiplomaCard, LessonChapter, RoomView, StageCard } from "../api/types";
import { useReply } from "../api/useReply";
import { Link } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { PlayerChip } from "../people/PlayerChip";
import { Sheet } from "../shell/Sheet";
import { useSmallGameOffers } from "../small-games/offers";
import { Fault } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { IconLink } from "../ui/links";
import { ReadAloudToggle } from "../ui/ReadAloud";
import { lessonCalls } from "./calls";
import { Medal } from "./Medal";
import { type NextStep, useNextStep } from "./nextStep";
import { Standing, StarShape } from "./parts";
import { Rosette } from "./Rosette";
import { isComplete, MOST_STARS, solvedCount, total } from "./stars";

/** The one obvious thing to tap. */
function NextUp({ cards, next }: { cards: StageCard[]; next: NextStep | null }) {
  const earned = cards.flatMap((card) => card.earned);
  return (
    <section class="next-up">
      {next ? (
        <Link to={next.address} class="next-stage">
          <Medal {...next.card} />
          <span data-aloud>
            <span>{next.isNew ? t("learn-start-here") : t("learn-carry-on")}</span> <b>{next.card.title}</b>
          </span>
          <Icon shape={ChevronRight} />
        </Link>
      ) : (
        <Link to={pages.home()} class="next-stage">
          <Medal picture="trophy" earned={earned} />
          <span>
            <span>{t("learn-all-done")}</span> <b>{t("learn-play-a-game")}</b>
          </span>
          <Icon shape={ChevronRight} />
        </Link>
      )}
      <p class="star-jar">
        <StarShape />
        <b>{t("learn-total", { stars: total(earned), all: MOST_STARS * earned.length })}</b>
        <span class="meter" style={{ "--done": total(earned) / (MOST_STARS * earned.length) }} />
      </p>
    </section>
  );
}

function DiplomaStop({ diploma: { id, title, passed_on } }: { diploma: DiplomaCard }) {
  return (
    <Link to={pages.diploma(id)} class="stop diploma-stop">
      <Rosette id={id} />
      <span>
        <b>{title}</b>{" "}
        {passed_on ? (
          <small class="won">
            <Icon shape={Check} /> {t("diploma-won")}
          </small>
        ) : (
          <small>{t("diploma-exam")}</small>
        )}
      </span>
    </Link>
  );
}

interface ChapterProps {
  chapter: LessonChapter;
  next?: StageCard;
  games: ComponentChildren;
  diplomas: DiplomaCard[];
}

function Chapter({ chapter, next, games, diplomas }: ChapterProps) {
  const diploma = diplomas.find(({ after }) => after === chapter.stages.at(-1)?.id);
  return (
    <section class="chapter">
      <h2>{chapter.title}</h2>
      <ol>
        {chapter.stages.map((card) => (
          <li key={card.id} data-next={card === next || undefined}>
            <Link to={pages.lesson(card.id)} class="stop">
              <Medal {...card} />
              <span>
                <b>{card.title}</b> {solvedCount(card.earned) > 0 && <Standing earned={card.earned} />}{" "}
                {card === next && <span class="to-move">{t("learn-up-next")}</span>}
              </span>
            </Link>
          </li>
        ))}
      </ol>
      {games}
      {diploma && <DiplomaStop diploma={diploma} />}
    </section>
  );
}

export function PathScreen({ view }: { view: RoomView }) {
  const reply = useReply(lessonCalls.path, [view.me?.id]);
  const path = reply?.ok ? reply.value : null;
  const cards = path?.chapters.flatMap((chapter) => chapter.stages) ?? [];
  const step = useNextStep();
  const next = cards.find((card) => !isComplete(card.earned));
  const gamesAfter = useSmallGameOffers(cards);
  const corner = (
    <>
      {view.is_host && <IconLink to={pages.progress()} icon={Table} label={t("progress-title")} />}
      <ReadAloudToggle />
      <PlayerChip view={view} />
    </>
  );
  return (
    <Sheet title={t("learn-title")} corner={corner}>
      <Fault text={reply && !reply.ok ? reply.failure.error : null} />
      {path?.faults.map((fault) => (
        <Fault key={fault} text={fault} />
      ))}
      {path && step !== undefined && <NextUp cards={cards} next={step} />}
      <div class="chapters">
        {step !== undefined &&
          path?.chapters.map((chapter) => (
            <Chapter
              key={chapter.title}
              chapter={chapter}
              next={next}
              games={gamesAfter(chapter.stages)}
              diplomas={path.diplomas}
            />
          ))}
      </div>
    </Sheet>
  );
}
