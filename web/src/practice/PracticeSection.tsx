import { LayoutGrid, Puzzle } from "lucide";
import { useRef, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { NextPuzzle } from "../api/types";
import { useReply } from "../api/useReply";
import { navigate } from "../base/router";
import { type Place, pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { room } from "../people/room";
import { Notice } from "../shell/Notice";
import { Button } from "../ui/Button";
import { DAILY, MIXED, practiceCalls } from "./calls";
import { MyChessScreen } from "./MyChessScreen";
import { Overview } from "./Overview";
import { Solver } from "./Solver";
import { puzzleUnderWay, withSeen } from "./underWay";
import { WorkScreen } from "./WorkScreen";

async function begunOrNext(theme: string, seen: string[]): Promise<Reply<NextPuzzle>> {
  const begun = puzzleUnderWay().get();
  return begun ? { ok: true, value: { puzzle: begun.puzzle } } : practiceCalls.next(theme, seen);
}

/** One puzzle after the other. */
function PuzzleScreen({ theme, player }: { theme: string; player?: string }) {
  const [seen, setSeen] = useState<string[]>([]);
  const reply = useReply(() => begunOrNext(theme, seen), [seen, player]);
  const workplace = useRef<string | null>(null);
  if (!reply) return null;
  const puzzle = reply.ok && reply.value.puzzle;
  if (puzzle) {
    const next = () => {
      puzzleUnderWay().set(null);
      setSeen(withSeen(seen, puzzle.id));
    };
    return (
      <Solver key={puzzle.id + puzzle.headline} puzzle={puzzle} theme={theme} workplace={workplace} onNext={next} />
    );
  }
  const doneText = theme === DAILY ? t("practice-daily-done") : t("practice-done-text");
  return (
    <Notice
      title={reply.ok ? t("practice-done") : t("practice-title")}
      text={reply.ok ? doneText : reply.failure.error}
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

export default function PracticeSection({ page, id }: Place) {
  const view = useStore(room);
  if (!view) return null;
  if (page === "myChess" || page === "playersChess") return <MyChessScreen player={id} view={view} />;
  const player = view.me?.id;
  if (page === "work") return <WorkScreen key={`${id} ${player}`} id={Number(id)} />;
  return id ? <PuzzleScreen key={id} theme={id} player={player} /> : <Overview player={player} />;
}
