import { LayoutGrid, Puzzle } from "lucide";
import { useRef, useState } from "preact/hooks";
import { useReply } from "../api/useReply";
import { Notice } from "../shell/Notice";
import { navigate } from "../shell/router";
import { t } from "../shell/words";
import { Button } from "../ui/Button";
import { calls, MIXED } from "./calls";
import { Solver } from "./Solver";

/** So many of the latest puzzles do not come again, even if they were skipped. */
const REMEMBERED = 40;

/** One puzzle after the other. */
export function PuzzleScreen({ theme, player }: { theme: string; player?: string }) {
  const [seen, setSeen] = useState<string[]>([]);
  const reply = useReply(() => calls.next(theme, seen), [seen, player]);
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
          onClick={() => navigate(`/practice/${MIXED}`)}
        />
      )}
      <Button icon={LayoutGrid} label={t("practice-overview")} onClick={() => navigate("/practice")} />
    </Notice>
  );
}
