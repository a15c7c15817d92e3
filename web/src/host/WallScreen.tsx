import { Maximize } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLive } from "../api/live";
import type { Side, Wall, WallBoard } from "../api/types";
import { Diagram } from "../board/Board";
import { RunningClock } from "../game/RunningClock";
import { room } from "../room/room";
import { Doorway } from "../room/Share";
import { useAwakeScreen } from "../shell/awake";
import { HomeLink, Menu } from "../shell/Menu";
import { Link, useTitle } from "../shell/router";
import { useStore } from "../shell/store";
import { t } from "../shell/words";
import { IconButton } from "../ui/Button";
import { Fault } from "../ui/Field";
import { HostOnly } from "./HostOnly";
import { tiling } from "./tiling";

interface Timing {
  receivedAt: number;
  connected: boolean;
}

function Tile({ board, timing }: { board: WallBoard; timing: Timing }) {
  const { labels, clock, result } = board;
  const over = result !== "*";
  const player = (side: Side) => (
    <span class="tile-player" data-to-move={(!over && board.turn === side) || undefined}>
      <bdi>{labels[side]}</bdi>
      {clock && <RunningClock clock={clock} side={side} player={labels[side]} {...timing} />}
    </span>
  );
  return (
    <Link to={`/games/${board.id}`} class="wall-tile">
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

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

function LiveWall() {
  const [latest, setLatest] = useState<{ wall: Wall; receivedAt: number } | null>(null);
  const { connected } = useLive<Wall>("wall/live", {
    onMessage: (wall) => setLatest({ wall, receivedAt: performance.now() }),
  });
  const { boards, total } = latest?.wall ?? { boards: [], total: 0 };
  useTitle(t("wall-title"));
  useAwakeScreen(true);
  return (
    <main class="wall" data-empty={boards.length === 0 || undefined}>
      <div class="wall-side">
        <div class="wall-buttons">
          <HomeLink />
          {document.fullscreenEnabled && (
            <IconButton icon={Maximize} label={t("full-screen")} onClick={toggleFullScreen} />
          )}
          <Menu />
        </div>
        <h1 tabIndex={-1}>
          {total > boards.length
            ? t("wall-some", { shown: boards.length, count: total })
            : t("wall-games", { count: total })}
        </h1>
        <Fault text={connected ? null : t("room-offline")} />
        <Doorway />
      </div>
      {latest && boards.length > 0 && <Tiles boards={boards} timing={{ receivedAt: latest.receivedAt, connected }} />}
    </main>
  );
}

export function WallScreen() {
  const view = useStore(room);
  if (!view) return null;
  return view.is_host ? <LiveWall /> : <HostOnly />;
}
