// How work and its results are told.

import { Check, X } from "lucide";
import type { ComponentChildren } from "preact";
import type { Assignment, WorkProgress } from "../api/types";
import { t } from "../base/words";
import { Icon } from "../ui/Icon";
import { isDone } from "../work/useWork";

type Result = Omit<WorkProgress, "assignment">;

export function workTitle({ task, title }: Pick<Assignment, "task" | "title">): string {
  if (task.kind === "lesson") return title;
  const puzzles = t("work-puzzles-of", { count: task.count, theme: title });
  return task.difficulty ? `${puzzles} · ${t("work-level", { level: task.difficulty })}` : puzzles;
}

export function ResultWords({ solved, count, wrong_tries }: Result) {
  if (isDone({ solved, count })) {
    return (
      <span class="work-result" data-done>
        <Icon shape={Check} /> {t("work-done")}
      </span>
    );
  }
  if (solved + wrong_tries === 0) return <span class="work-result">{t("work-not-begun")}</span>;
  return (
    <span class="work-result" data-begun>
      {t("work-share", { solved, count })}{" "}
      {wrong_tries > 0 && (
        <span class="wrong-tries">
          <Icon shape={X} />
          {t("work-wrong-tries", { count: wrong_tries })}
        </span>
      )}
    </span>
  );
}

/** Names or titles, each with how it stands. */
export function Results({ rows }: { rows: { key: string | number; label: string; result: ComponentChildren }[] }) {
  return (
    <ul class="work-results">
      {rows.map(({ key, label, result }) => (
        <li key={key}>
          <bdi>{label}</bdi> {result}
        </li>
      ))}
    </ul>
  );
}
