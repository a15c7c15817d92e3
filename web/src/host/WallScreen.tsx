import { Maximize } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Side, Wall, WallBoard } from "../api/types";
import { useLive } from "../api/useLive";
import { useAwakeScreen } from "../base/awake";
import { Link, useTitle } from "../base/router";
import { endpoints, pages } from "../base/routes";
import { t } from "../base/words";
import { Diagram } from "../board/Board";
import { RunningClock } from "../clock/RunningClock";
import { Doorway } from "../people/Share";
import { HomeLink, Menu } from "../shell/Menu";
import { IconButton } from "../ui/Button";
import { Fault } from "../ui/Field";
import { tiling } from "./tiling";

/** A longer name does not fit beside a clock, and gets two smaller lines. */
const LETTERS_A_LINE = 13;

interface Timing {
  receivedAt: number;
  connected: boolean;
}

function Tile({ board, timing }: { board: WallBoard; timing: Timing }) {
  const { labels, clock, is_over: over } = board;
  const player = (side: Side) => (
    <span class="tile-player" data-to-move={(!over && board.turn === side) || undefined}>
      <bdi data-long={labels[side].length > LETTERS_A_LINE || undefined}>{labels[side]}</bdi>
      {clock && <RunningClock clock={clock} side={side} player={labels[side]} {...timing} />}
    </span>
  );
  return (
    <Link to={pages.game(board.id)} class="wall-tile">
      {player("black")}
      <Diagram fen={board.fen} last={board.last_move} checked={board.checked} />
      {player("white")}
      <span class={over ? "tile-verdict" : "unseen"}>{board.status}</span>
    </Link>
  );
}

export function Tiles({ boards, timing }: { boards: WallBoard[]; timing: Timing }) {
  const area = useRef<HTMLDivElement>(null);
  const [space, setSpace] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([entry]) => entry && setSpace(entry.contentRect));
    if (area.current) sizes.observe(area.current);
    return () => sizes.disconnect();
  }, []);
  const { columns, size } = tiling(boards.length, space.width, space.height);
  return (
    <div ref={area} class="wall-tiles" style={{ "--columns": columns, "--size": `${size}px` }}>
      {boards.map((board) => (
        <Tile key={board.id} board={board} timing={timing} />
      ))}
    </div>
  );
}

export function FullScreenButton() {
  function toggle() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  }
  return document.fullscreenEnabled ? <IconButton icon={Maximize} label={t("full-screen")} onClick={toggle} /> : null;
}

/** The games that are being played, or only those of one tournament. */
export function useWall(tournament?: string): Wall & { timing: Timing } {
  const [latest, setLatest] = useState<Wall & { receivedAt: number }>({ boards: [], total: 0, receivedAt: 0 });
  const { connected } = useLive<Wall>(endpoints.wallLive(), {
    query: tournament ? { tournament } : {},
    onMessage: (wall) => setLatest({ ...wall, receivedAt: performance.now() }),
  });
  const { receivedAt, ...wall } = latest;
  return { ...wall, timing: { receivedAt, connected } };
}

export function WallScreen() {
  const { boards, total, timing } = useWall();
  useTitle(t("wall-title"));
  useAwakeScreen(true);
  return (
    <main class="wall" data-empty={boards.length === 0 || undefined}>
      <div class="wall-side">
        <div class="wall-buttons">
          <HomeLink />
          <FullScreenButton />
          <Menu />
        </div>
        <h1 tabIndex={-1}>
          {total > boards.length
            ? t("wall-some", { shown: boards.length, count: total })
            : t("wall-games", { count: total })}
        </h1>
        <Fault text={timing.connected ? null : t("room-offline")} />
        <Doorway upright codeOnly />
      </div>
      {boards.length > 0 && <Tiles boards={boards} timing={timing} />}
    </main>
  );
}
