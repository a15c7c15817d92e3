import { LayoutGrid, Puzzle } from "lucide";
import { useRef, useState } from "preact/hooks";
import { useReply } from "../api/useReply";
import { navigate } from "../base/router";
import { type Place, pages } from "../base/routes";
import { t } from "../base/words";
import { useMyId } from "../people/room";
import { Notice } from "../shell/Notice";
import { Button } from "../ui/Button";
import { MIXED, practiceCalls } from "./calls";
import { Overview } from "./Overview";
import { Solver } from "./Solver";

/** So many of the latest puzzles do not come again, even if they were skipped. */
const REMEMBERED = 40;

/** One puzzle after the other. */
function PuzzleScreen({ theme, player }: { theme: string; player?: string }) {
  const [seen, setSeen] = useState<string[]>([]);
  const reply = useReply(() => practiceCalls.next(theme, seen), [seen, player]);
  const workplace = useRef<string | null>(null);
  if (!reply) return null;
  const puzzle = reply.ok && reply.value.puzzle;
  if (puzzle) {
    const next = () => setSeen([...seen.filter((id) => id !== puzzle.id), puzzle.id].slice(-REMEMBERED));
    return <Solver key={puzzle.id + puzzle.headline} puzzle={puzzle} workplace={workplace} onNext={next} />;
  }
  return (
    <Notice
      title={reply.ok ? t("practice-done") : t("practice-title")}
      text={reply.ok ? t("practice-done-text") : reply.failure.error}
    >
      {reply.ok && (
        <Button
          icon={Puzzle}
          look="primary"
          label={t("practice-more")}
          onClick={() => navigate(pages.puzzles(MIXED))}
        />
      )}
      <Button icon={LayoutGrid} label={t("practice-overview")} onClick={() => navigate(pages.practice())} />
    </Notice>
  );
}

export default function PracticeSection({ id: theme }: Place) {
  const player = useMyId();
  return theme ? <PuzzleScreen key={theme} theme={theme} player={player} /> : <Overview player={player} />;
}
