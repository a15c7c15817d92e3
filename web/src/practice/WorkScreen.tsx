import { ArrowRight } from "lucide";
import { useRef, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { PuzzleView, WorkCard } from "../api/types";
import { useReply } from "../api/useReply";
import { navigate } from "../base/router";
import { t } from "../base/words";
import { Notice } from "../shell/Notice";
import { Button } from "../ui/Button";
import { fetchWork, openWork, workAddress } from "../work/useWork";
import { MIXED, practiceCalls } from "./calls";
import { Solver } from "./Solver";
import { puzzleUnderWay, withSeen } from "./underWay";

/** A puzzle, or else the work that comes next, if there is any. */
type Step = { puzzle: PuzzleView; theme: string } | { puzzle: null; onward?: WorkCard };

async function nextStep(id: number, seen: string[]): Promise<Reply<Step>> {
  const mine = await fetchWork();
  if (!mine.ok) return mine;
  const open = openWork(mine);
  const card = open.find(({ assignment }) => assignment.id === id);
  const task = card?.assignment.task;
  if (!card || task?.kind !== "puzzles") return { ok: true, value: { puzzle: null, onward: open[0] } };
  const theme = task.theme ?? MIXED;
  const begun = puzzleUnderWay().get();
  if (begun) return { ok: true, value: { puzzle: begun.puzzle, theme } };
  const next = await practiceCalls.next(theme, seen, task.difficulty);
  if (!next.ok) return next;
  const { puzzle } = next.value;
  if (!puzzle) return { ok: true, value: { puzzle } };
  // The child's own mistakes come between mixed puzzles, and keep their own count.
  const { solved, count } = puzzle.rating === null ? puzzle : card.progress;
  return { ok: true, value: { puzzle: { ...puzzle, solved, count }, theme } };
}

/** The puzzles that the host has set, one after the other. */
export function WorkScreen({ id }: { id: number }) {
  const [seen, setSeen] = useState<string[]>([]);
  const reply = useReply(() => nextStep(id, seen), [seen]);
  const workplace = useRef<string | null>(null);
  if (!reply) return null;
  if (!reply.ok) return <Notice title={t("practice-title")} text={reply.failure.error} />;
  const step = reply.value;
  if (step.puzzle) {
    const { puzzle, theme } = step;
    const onNext = () => {
      puzzleUnderWay().set(null);
      setSeen(withSeen(seen, puzzle.id));
    };
    return <Solver key={puzzle.id + puzzle.headline} {...{ puzzle, theme, workplace, onNext }} isSetWork />;
  }
  const { onward } = step;
  return (
    <Notice title={t("work-finished")} text={onward ? t("work-more") : t("work-all-finished")}>
      {onward && (
        <Button
          icon={ArrowRight}
          look="primary"
          label={onward.assignment.title}
          onClick={() => navigate(workAddress(onward))}
        />
      )}
    </Notice>
  );
}
