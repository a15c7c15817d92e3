import {
  CalendarCheck,
  CalendarDays,
  Flame,
  History,
  type IconNode,
  Printer,
  Puzzle,
  Search,
  TrendingUp,
} from "lucide";
import type { OwnMistakes, Practice } from "../api/types";
import { useReply } from "../api/useReply";
import { pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { PlayerChip } from "../people/PlayerChip";
import { room } from "../people/room";
import { Sheet } from "../shell/Sheet";
import { CardLink } from "../ui/Card";
import { Switch } from "../ui/Choice";
import { Fault } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { DAILY, MISTAKES, MIXED, practiceCalls, STREAK, showsRatings } from "./calls";
import { StarCount } from "./StarCount";
import { Themes } from "./Themes";
import { useSearch } from "./useSearch";

function mistakesText(mistakes: OwnMistakes): string {
  const { due, waiting, learnt, days_to_wait: days, unsearched, latest_gave_nothing: gaveNothing } = mistakes;
  if (due === 0 && unsearched > 0) return t("practice-searching", { count: unsearched });
  const sentences = [
    gaveNothing && t("practice-gave-nothing"),
    due > 0 && t("practice-due", { count: due }),
    due === 0 && days !== null && t("practice-waiting", { count: waiting, days }),
    due + waiting === 0 && learnt > 0 && t("practice-all-learnt"),
    learnt > 0 && t("practice-learnt", { count: learnt }),
  ];
  return sentences.filter(Boolean).join(" ") || t("practice-no-mistakes");
}

/** A card that leads nowhere just now. */
function Idle({ icon, title, text, busy }: { icon: IconNode; title: string; text: string; busy?: boolean }) {
  return (
    <div class="card practice-idle" aria-busy={busy}>
      <span class="emblem">
        <Icon shape={icon} />
      </span>
      <span>
        <b>{title}</b> <span>{text}</span>
      </span>
    </div>
  );
}

function Mistakes({ mistakes }: { mistakes: OwnMistakes }) {
  const words = { title: t("practice-mistakes"), text: mistakesText(mistakes) };
  if (mistakes.due > 0) return <CardLink to={pages.puzzles(MISTAKES)} icon={History} {...words} />;
  const busy = mistakes.unsearched > 0;
  return <Idle icon={busy ? Search : CalendarCheck} busy={busy} {...words} />;
}

function Daily({ daily }: Practice) {
  const title = t("practice-daily");
  if (daily.solved === daily.count) return <Idle icon={CalendarCheck} title={title} text={t("practice-daily-done")} />;
  return (
    <CardLink to={pages.puzzles(DAILY)} icon={CalendarDays} title={title} text={t("practice-daily-text", daily)} />
  );
}

function Standing({ stars, rating }: Practice) {
  const shown = useStore(showsRatings);
  return (
    <section class="practice-standing">
      <p>
        <StarCount text={t("practice-stars", { stars })} /> <small>{t("practice-stars-text")}</small>
      </p>
      {rating !== null && (
        <Switch
          label={t("practice-show-rating")}
          text={shown ? t("practice-rating", { rating: String(rating) }) : undefined}
          on={shown}
          onChange={showsRatings.set}
        />
      )}
    </section>
  );
}

export function Overview({ player }: { player?: string }) {
  const view = useStore(room);
  const { value, fault } = useSearch(useReply(practiceCalls.progress, [player]), {
    unsearched: ({ mistakes }) => mistakes.unsearched,
    next: practiceCalls.search,
    outcome: ({ mistakes }) => mistakesText(mistakes),
  });
  return (
    <Sheet title={t("practice-title")} corner={view && <PlayerChip view={view} />}>
      <Fault text={fault} />
      {value && (
        <>
          <div class="cards practice-start">
            <CardLink
              to={pages.puzzles(MIXED)}
              icon={Puzzle}
              title={t("practice-start", { solved: value.stars })}
              text={t("practice-start-text")}
            />
            <Daily {...value} />
            <Mistakes mistakes={fault ? { ...value.mistakes, unsearched: 0 } : value.mistakes} />
            <CardLink
              to={pages.puzzles(STREAK)}
              icon={Flame}
              title={t("practice-streak")}
              text={t("practice-streak-text", { best: value.best_streak })}
            />
            <CardLink to={pages.myChess()} icon={TrendingUp} title={t("my-chess-title")} text={t("my-chess-text")} />
            <CardLink
              to={pages.puzzleSheets()}
              icon={Printer}
              title={t("practice-sheets")}
              text={t("practice-sheets-text")}
            />
            <Standing {...value} />
          </div>
          <Themes sets={value.sets} />
        </>
      )}
    </Sheet>
  );
}
