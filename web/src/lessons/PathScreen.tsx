import { ChevronRight, Table } from "lucide";
import type { ComponentChildren } from "preact";
import type { LessonChapter, RoomView, StageCard } from "../api/types";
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
import { lessonCalls } from "./calls";
import { Medal } from "./Medal";
import { stepInto } from "./nextStep";
import { Standing, StarShape } from "./parts";
import { isComplete, MOST_STARS, solvedCount, total } from "./stars";

/** The one obvious thing to tap. */
function NextUp({ cards, next }: { cards: StageCard[]; next?: StageCard }) {
  const earned = cards.flatMap((card) => card.earned);
  return (
    <section class="next-up">
      {next ? (
        <Link to={stepInto(next, solvedCount(earned) === 0).address} class="next-stage">
          <Medal {...next} />
          <span>
            <span>{solvedCount(earned) > 0 ? t("learn-carry-on") : t("learn-start-here")}</span> <b>{next.title}</b>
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

function Chapter({ chapter, next, games }: { chapter: LessonChapter; next?: StageCard; games: ComponentChildren }) {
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
    </section>
  );
}

export function PathScreen({ view }: { view: RoomView }) {
  const reply = useReply(lessonCalls.path, [view.me?.id]);
  const path = reply?.ok ? reply.value : null;
  const cards = path?.chapters.flatMap((chapter) => chapter.stages) ?? [];
  const next = cards.find((card) => !isComplete(card.earned));
  const gamesAfter = useSmallGameOffers(cards);
  const corner = (
    <>
      {view.is_host && <IconLink to={pages.progress()} icon={Table} label={t("progress-title")} />}
      <PlayerChip view={view} />
    </>
  );
  return (
    <Sheet title={t("learn-title")} corner={corner}>
      <Fault text={reply && !reply.ok ? reply.failure.error : null} />
      {path?.faults.map((fault) => (
        <Fault key={fault} text={fault} />
      ))}
      {path && <NextUp cards={cards} next={next} />}
      <div class="chapters">
        {path?.chapters.map((chapter) => (
          <Chapter key={chapter.title} chapter={chapter} next={next} games={gamesAfter(chapter.stages)} />
        ))}
      </div>
    </Sheet>
  );
}
