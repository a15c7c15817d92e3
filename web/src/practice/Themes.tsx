import { ChevronDown } from "lucide";
import type { PuzzleSet, ThemeGroup } from "../api/types";
import { Link } from "../base/router";
import { pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { Diagram } from "../board/Board";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { difficulty } from "./calls";
import { StarCount } from "./StarCount";

const DIFFICULTIES = ["own", "easy", "medium", "hard"] as const;
const FOLDED: ThemeGroup[] = ["mates", "tactics", "phases"];

/** One set for each theme, with the picture of its easiest. */
function joinedByTheme(sets: PuzzleSet[]): PuzzleSet[] {
  const byTheme = new Map<string, PuzzleSet>();
  for (const set of sets) {
    const known = byTheme.get(set.theme);
    byTheme.set(set.theme, known ? { ...known, solved: known.solved + set.solved } : set);
  }
  return [...byTheme.values()];
}

function Cards({ sets }: { sets: PuzzleSet[] }) {
  return (
    <ul class="cards">
      {sets.map(({ theme, label, text, solved, fen }) => (
        <li key={theme}>
          <Link to={pages.puzzles(theme)} class="card game-card">
            <Diagram fen={fen} />
            <span>
              <b>{label}</b> <span>{text}</span>{" "}
              {solved > 0 && (
                <small class="practice-count">
                  <StarCount text={t("practice-solved", { solved })} />
                </small>
              )}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function Themes({ sets }: { sets: PuzzleSet[] }) {
  const chosen = useStore(difficulty);
  const shown = joinedByTheme(sets.filter((set) => chosen === "own" || set.difficulty === chosen));
  const of = (group: ThemeGroup) => shown.filter((set) => set.group === group);
  return (
    <section class="shelf practice-sets">
      <h2>{t("practice-by-theme")}</h2>
      <Choice
        legend={t("practice-how-hard")}
        hideLegend
        layout="fours"
        value={chosen}
        onChange={difficulty.set}
        options={DIFFICULTIES.map((value) => ({ value, label: t("practice-difficulty", { difficulty: value }) }))}
      />
      <Cards sets={of("basics")} />
      {FOLDED.map((group) => (
        <details key={group}>
          <summary>
            {t("practice-group", { group })} <Icon shape={ChevronDown} />
          </summary>
          <Cards sets={of(group)} />
        </details>
      ))}
    </section>
  );
}
