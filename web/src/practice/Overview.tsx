import { CalendarCheck, CircleCheck, History, Puzzle, Search } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { Difficulty, OwnMistakes, Practice, PuzzleSet } from "../api/types";
import { useReply } from "../api/useReply";
import { announce } from "../base/announcer";
import { Link } from "../base/router";
import { pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { Diagram } from "../board/Board";
import { PlayerChip } from "../people/PlayerChip";
import { room } from "../people/room";
import { Sheet } from "../shell/Sheet";
import { CardLink } from "../ui/Card";
import { Choice } from "../ui/Choice";
import { Fault } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { difficulty, MISTAKES, MIXED, practiceCalls } from "./calls";

const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];

const total = (sets: PuzzleSet[]) => ({
  solved: sets.reduce((sum, set) => sum + set.solved, 0),
  count: sets.reduce((sum, set) => sum + set.count, 0),
});

/** Has the finished games looked through, one after the other, and gives the latest answer. */
function useSearch(first: Reply<Practice> | null): Reply<Practice> | null {
  const [later, setLater] = useState<{ first: unknown; reply: Reply<Practice> } | null>(null);
  const latest = later?.first === first ? later.reply : first;
  useEffect(() => {
    if (!latest?.ok || latest.value.mistakes.unsearched === 0) return;
    let wanted = true;
    practiceCalls.search().then((reply) => {
      if (!wanted) return;
      setLater({ first, reply });
      if (reply.ok && reply.value.mistakes.unsearched === 0) announce(mistakesText(reply.value.mistakes));
    });
    return () => {
      wanted = false;
    };
  }, [latest]);
  return latest;
}

function mistakesText({ due, waiting, learnt, days_to_wait: days, unsearched }: OwnMistakes): string {
  if (due > 0) return t("practice-due", { count: due });
  if (unsearched > 0) return t("practice-searching", { count: unsearched });
  if (days !== null) return t("practice-waiting", { count: waiting, days });
  return learnt > 0 ? t("practice-all-learnt") : t("practice-no-mistakes");
}

function Mistakes({ mistakes, stopped }: { mistakes: OwnMistakes; stopped: boolean }) {
  const { due, learnt } = mistakes;
  const unsearched = stopped ? 0 : mistakes.unsearched;
  const title = t("practice-mistakes");
  const more = learnt > 0 ? ` ${t("practice-learnt", { count: learnt })}` : "";
  const text = mistakesText({ ...mistakes, unsearched }) + more;
  if (due > 0) return <CardLink to={pages.puzzles(MISTAKES)} icon={History} title={title} text={text} />;
  return (
    <div class="card practice-idle" aria-busy={unsearched > 0}>
      <span class="emblem">
        <Icon shape={unsearched > 0 ? Search : CalendarCheck} />
      </span>
      <span>
        <b>{title}</b> <span>{text}</span>
      </span>
    </div>
  );
}

function SetCard({ set: { theme, label, text, solved, count, fen } }: { set: PuzzleSet }) {
  return (
    <li>
      <Link to={pages.puzzles(theme)} class="card game-card">
        <Diagram fen={fen} />
        <span>
          <b>{label}</b> <span>{text}</span>{" "}
          <small class="practice-count">
            <progress value={solved} max={count} aria-hidden="true" />
            {solved === count && <Icon shape={CircleCheck} />}
            {t("practice-solved", { solved, count })}
          </small>
        </span>
      </Link>
    </li>
  );
}

function Sets({ sets }: { sets: PuzzleSet[] }) {
  const chosen = useStore(difficulty);
  const of = (wanted: Difficulty) => sets.filter((set) => set.difficulty === wanted);
  return (
    <section class="shelf practice-sets">
      <h2>{t("practice-by-theme")}</h2>
      <Choice
        legend={t("practice-how-hard")}
        hideLegend
        value={chosen}
        onChange={difficulty.set}
        options={DIFFICULTIES.map((value) => ({
          value,
          label: t("practice-difficulty", { difficulty: value }),
          text: t("practice-share", total(of(value))),
        }))}
      />
      <ul class="cards">
        {of(chosen).map((set) => (
          <SetCard key={set.theme} set={set} />
        ))}
      </ul>
    </section>
  );
}

export function Overview({ player }: { player?: string }) {
  const view = useStore(room);
  const first = useReply(practiceCalls.progress, [player]);
  const latest = useSearch(first);
  const shown = latest?.ok ? latest : first;
  return (
    <Sheet title={t("practice-title")} corner={view && <PlayerChip view={view} />}>
      <Fault text={latest?.ok === false ? latest.failure.error : null} />
      {shown?.ok && (
        <>
          <div class="cards practice-start">
            <CardLink
              to={pages.puzzles(MIXED)}
              icon={Puzzle}
              title={t("practice-start", total(shown.value.sets))}
              text={t("practice-start-text")}
            />
            <Mistakes mistakes={shown.value.mistakes} stopped={!latest?.ok} />
          </div>
          <Sets sets={shown.value.sets} />
        </>
      )}
    </Sheet>
  );
}
