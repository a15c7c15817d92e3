import { Eye, Hand, LayoutGrid, Play, RotateCcw, Users } from "lucide";
import { useMemo, useState } from "preact/hooks";
import type { Marks, Side, SmallGamePage } from "../api/types";
import { announce, useAnnouncement } from "../base/announcer";
import { pages } from "../base/routes";
import { faceToFace } from "../base/settings";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { readPlacement } from "../board/placement";
import { opposite } from "../board/squares";
import { useMoves } from "../board/useMoves";
import { HomeLink, Menu } from "../shell/Menu";
import { Desk, type Scene } from "../stage/Desk";
import { Stage } from "../stage/Stage";
import { IconButton } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { IconLink } from "../ui/links";
import { Opponents } from "./Opponents";
import { goalIcon } from "./pictures";
import { SmallBoard } from "./SmallBoard";
import { gameScene, hasLost } from "./scenes";
import { TallyBar } from "./TallyBar";
import { useDemo } from "./useDemo";
import { useSmallGame } from "./useSmallGame";

const NO_MARKS: Marks = { rings: [], arrows: [], crosses: [], dots: [], regions: null };

/** While an opponent is chosen or the goal is shown, the board plays a short game by itself. */
type Mode = "choosing" | "showing" | "playing";

export function SmallGameScreen({ page }: { page: SmallGamePage }) {
  const { card } = page;
  const game = useSmallGame(page);
  const [mode, setMode] = useState<Mode>(page.game && !page.game.ending ? "playing" : "choosing");
  const view = mode === "playing" ? game.view : null;
  const demo = useDemo(page.demo, !view);
  const frame = view?.frame ?? demo.frame;
  const computer = view?.computer ?? null;
  const near: Side = computer ? opposite(computer.side) : "white";
  const facing = useStore(faceToFace) && Boolean(view) && !computer;
  const moves = useMoves({
    placement: useMemo(() => readPlacement(frame.fen), [frame]),
    turn: frame.turn,
    legal: view?.legal ?? [],
    across: facing ? opposite(near) : null,
    attempt: game.step,
    onSelect: game.forgetRefusal,
  });

  async function start(level: number | null) {
    if (!(await game.start(level ? { side: "black", level } : null))) return;
    setMode("playing");
    announce(card.text, t("small-turn", { player: t("side", { side: "white" }) }));
  }

  function goalScene(): Scene {
    const fault = game.remark &&
      mode === "choosing" && { tone: "refusal" as const, icon: Hand, text: game.remark.text };
    const actions: Scene["actions"] = [
      { icon: RotateCcw, label: t("small-new"), onClick: chooseOpponent },
      { icon: Play, label: t("resume"), look: "primary", onClick: () => setMode("playing") },
    ];
    const goal = { tone: "plain" as const, icon: goalIcon(card), text: card.text };
    return { ...(fault || goal), spoken: card.text, actions: mode === "showing" ? actions : [] };
  }

  function chooseOpponent() {
    game.forgetRemark();
    setMode("choosing");
  }

  const scene = view
    ? gameScene({ page, game, view, chooseOpponent, showGoal: () => setMode("showing") })
    : goalScene();
  useAnnouncement(scene.spoken);
  const bar = (side: Side) => (
    <TallyBar
      {...{ side, frame, computer }}
      goal={card.goal}
      toMove={!frame.winner && !view?.ending && frame.turn === side}
    />
  );
  const board = view ? (
    <SmallBoard
      {...(view.ending ? { placement: moves.placement } : moves)}
      {...{ frame, near }}
      faceToFace={facing}
      marks={game.remark?.marks ?? frame.marks}
      advising={game.remark?.isHint}
      tried={game.remark?.tried}
      beckons={view.ply < 2 && view.legal.length > 0 && !moves.selected ? frame.turn : undefined}
      celebrates={Boolean(frame.winner) && !hasLost(view)}
    />
  ) : (
    <SmallBoard
      {...{ frame, near }}
      placement={moves.placement}
      marks={demo.coming ? { ...NO_MARKS, arrows: [demo.coming] } : frame.marks}
      advising={Boolean(demo.coming)}
      celebrates={Boolean(frame.winner)}
      overlay={
        demo.again && (
          <span class="small-replay">
            <IconButton icon={Eye} label={t("small-show-again")} onClick={demo.again} />
          </span>
        )
      }
    />
  );
  return (
    <Stage
      kind="small-game"
      title={card.title}
      back={
        <>
          <HomeLink />
          <IconLink to={pages.smallGames()} icon={LayoutGrid} label={t("small-all")} />
        </>
      }
      menu={
        <Menu>
          {() =>
            view && !computer && <Switch icon={Users} label={t("face-to-face")} on={facing} onChange={faceToFace.set} />
          }
        </Menu>
      }
      far={bar(opposite(near))}
      board={board}
      near={bar(near)}
      desk={
        <>
          <Desk scene={scene} />
          {mode === "choosing" && <Opponents beaten={game.view?.beaten ?? 0} onChoose={start} />}
        </>
      }
    />
  );
}
