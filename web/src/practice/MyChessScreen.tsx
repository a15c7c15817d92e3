import { ChevronDown, History, MoveRight, Puzzle, TrendingDown, TrendingUp } from "lucide";
import type { HabitExample, HabitView, MyChess, RoomView } from "../api/types";
import { useReply } from "../api/useReply";
import { Link, moveWithin } from "../base/router";
import { pages } from "../base/routes";
import { useStore } from "../base/store";
import { locale, t } from "../base/words";
import { Diagram } from "../board/Board";
import { PlayerChip } from "../people/PlayerChip";
import { Sheet } from "../shell/Sheet";
import { Fault, Select } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { ButtonLink } from "../ui/links";
import { MISTAKES, practiceCalls, showsRatings } from "./calls";
import { StarCount } from "./StarCount";
import { useSearch } from "./useSearch";

const TREND_ICONS = { better: TrendingUp, unclear: MoveRight, worse: TrendingDown };

function Example({ game, is_imported, played_at, ply, text, fen, last, marks }: HabitExample) {
  const day = new Date(played_at).toLocaleDateString(locale(), { dateStyle: "medium" });
  return (
    <Link
      to={is_imported ? pages.libraryReview(game) : pages.gameReview(game)}
      state={{ plies: ply + 1 }}
      class="card game-card"
    >
      <Diagram fen={fen} last={last} marks={marks} />
      <span>
        <b>{text}</b> <span>{day}</span> <small>{t("my-chess-to-review")}</small>
      </span>
    </Link>
  );
}

function Habit({ habit, isOwn }: { habit: HabitView; isOwn: boolean }) {
  const { text, shown, trend, trend_text, advice, theme, examples } = habit;
  return (
    <li class="habit" data-trend={trend}>
      <h2>{text}</h2>
      <p class="habit-games" aria-hidden="true">
        <small>{t("my-chess-earlier")}</small>
        {shown.map((hasShown, index) => (
          <i key={index} data-shown={hasShown} />
        ))}
        <small>{t("my-chess-latest")}</small>
      </p>
      <p class="habit-trend">
        {trend && <Icon shape={TREND_ICONS[trend]} />} {trend_text}
      </p>
      <p>{advice}</p>
      {isOwn && <ButtonLink to={pages.puzzles(theme)} icon={Puzzle} label={t("my-chess-practise")} />}
      <details>
        <summary>
          {t("my-chess-examples")} <Icon shape={ChevronDown} />
        </summary>
        <ul class="cards">
          {examples.map((example) => (
            <li key={example.game}>
              <Example {...example} />
            </li>
          ))}
        </ul>
      </details>
    </li>
  );
}

/** The host may read anybody's. */
function WhoseChoice({ player, view }: { player: string; view: RoomView }) {
  const roster = useReply(practiceCalls.roster, [view.roster_version]);
  const others = roster?.ok ? roster.value.players.filter(({ id }) => id !== view.me?.id) : [];
  if (others.length === 0) return null;
  const options = others.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Select
      label={t("my-chess-whose")}
      value={player}
      options={[{ value: "", label: view.me?.name ?? t("my-chess-this-device") }, ...options]}
      onChange={(id) => moveWithin(id ? pages.playersChess(id) : pages.myChess())}
    />
  );
}

function Findings({ name, text, habits, stars, rating }: MyChess) {
  const isOwn = name === null;
  const showsRating = useStore(showsRatings) || !isOwn;
  return (
    <>
      <p class="my-chess-summary">{text}</p>
      <ul class="habits">
        {habits.map((habit) => (
          <Habit key={habit.habit} habit={habit} isOwn={isOwn} />
        ))}
      </ul>
      <section class="practice-standing">
        <p>
          <StarCount text={t("practice-stars", { stars })} /> <small>{t("practice-stars-text")}</small>
          {showsRating && rating !== null && <small>{t("practice-rating", { rating: String(rating) })}</small>}
        </p>
        {isOwn && <ButtonLink to={pages.puzzles(MISTAKES)} icon={History} label={t("practice-mistakes")} />}
      </section>
      <small>{t("my-chess-which-games")}</small>
    </>
  );
}

/** `player` is empty for the reader's own. */
export function MyChessScreen({ player, view }: { player: string; view: RoomView }) {
  const first = useReply(() => practiceCalls.myChess(player), [player, view.me?.id]);
  const { value, fault } = useSearch(first, {
    unsearched: ({ unsearched }) => unsearched,
    next: () => practiceCalls.searchForMyChess(player),
    outcome: ({ text, habits }) => `${text} ${habits[0]?.text ?? ""}`,
  });
  // "Your last games" would not be true while some of them are missing.
  const unsearched = value?.unsearched ?? 0;
  return (
    <Sheet
      title={value?.name ? t("my-chess-of", { player: value.name }) : t("my-chess-title")}
      corner={<PlayerChip view={view} />}
    >
      <div class="my-chess" aria-busy={unsearched > 0 && !fault}>
        {view.is_host && <WhoseChoice player={player} view={view} />}
        <Fault text={fault} />
        {unsearched > 0 && !fault && <p class="my-chess-summary">{t("my-chess-searching", { count: unsearched })}</p>}
        {value && unsearched === 0 && <Findings {...value} />}
      </div>
    </Sheet>
  );
}
