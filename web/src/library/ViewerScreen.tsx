import { ArrowLeft, ArrowUpDown, Ellipsis, Library } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Marks, OpenedGame, Side } from "../api/types";
import { useReply } from "../api/useReply";
import { CommandBox, commandAction } from "../ask/CommandBox";
import { useAnnouncement } from "../base/announcer";
import { currentAddress, focusHeading } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import { formatTime } from "../clock/time";
import { Menu } from "../shell/Menu";
import { Notice } from "../shell/Notice";
import { Desk } from "../stage/Desk";
import { PlayerBar } from "../stage/PlayerBar";
import { Stage } from "../stage/Stage";
import { type Action, Button, IconButton } from "../ui/Button";
import { ButtonLink, IconLink } from "../ui/links";
import { MoveTree } from "../viewer/MoveTree";
import { Stepper } from "../viewer/Stepper";
import { TrialBoard } from "../viewer/TrialBoard";
import { turnAt } from "../viewer/tree";
import { useTrial } from "../viewer/useTrial";
import { useWalk, type Walk } from "../viewer/useWalk";
import { libraryCalls } from "./calls";
import { joined, resultInWords, score } from "./facts";
import { useViewerDesk } from "./useViewerDesk";

/** Safari allows only so many changes of the history a minute. */
const REMEMBER_MS = 400;

function Player({ opened, walk, side }: { opened: OpenedGame; walk: Walk; side: Side }) {
  const own = walk.path.flatMap((index) => walk.nodes[index] ?? []).filter(({ played }) => played?.side === side);
  const captured = own.flatMap(({ played }) => played?.captured ?? []);
  // Before its first move a side has about as much time as after it.
  const timed = own.at(-1) ?? walk.nodes.find(({ played }) => played?.side === side);
  const label = opened.game.labels[side];
  const rating = opened.tags.find(([name]) => name.toLowerCase() === `${side}elo`)?.[1];
  return (
    <PlayerBar
      {...{ side, captured }}
      label={rating ? `${label} (${rating})` : label}
      toMove={turnAt(walk.node) === side}
    >
      {timed?.clock_ms !== undefined && walk.ways.game === undefined && (
        <span class="time">
          <span class="unseen">{t("time-of", { player: label })} </span>
          {formatTime(timed.clock_ms)}
        </span>
      )}
    </PlayerBar>
  );
}

/** Keeps the position and the near side with the history's entry, for a reload and for the way back from a game. */
function useBookmark(walk: Walk, near: Side): void {
  const at = walk.path.filter((index) => !walk.nodes[index]?.own).at(-1);
  useEffect(() => {
    const here = currentAddress();
    const timer = setTimeout(() => currentAddress() === here && history.replaceState({ at, near }, ""), REMEMBER_MS);
    return () => clearTimeout(timer);
  }, [at, near]);
}

function ViewerMenu({ extras }: { extras: Action[] }) {
  const button = (action: Action, close: () => void) => {
    function onClick() {
      close();
      action.onClick();
    }
    return <Button key={action.label} {...action} onClick={onClick} />;
  };
  const actions = [commandAction(), ...extras];
  return <Menu>{(close) => <div class="stack">{actions.map((action) => button(action, close))}</div>}</Menu>;
}

function Viewer({ opened }: { opened: OpenedGame }) {
  const { game, nodes, chess960 } = opened;
  const result = score(game) && joined(score(game), resultInWords(game));
  const ending = result ? t("library-end-with", { result: resultInWords(game) }) : t("library-end");
  const walk = useWalk(nodes, { start: history.state?.at, ending });
  const trial = useTrial(walk, chess960);
  // A puzzle or a study is seen from the side that begins.
  const [near, setNear] = useState<Side>(history.state?.near ?? turnAt(walk.nodes[0] ?? walk.node));
  const [marks, setMarks] = useState<Marks | null>(null);
  const [toolsOpen, setToolsOpen] = useState(false);
  const { scene, extras, dialog } = useViewerDesk({ opened, walk, trial, near });
  // A small screen has room for either the moves or the desk.
  const showsDesk = toolsOpen || trial.refusal !== null;
  useBookmark(walk, near);
  useEffect(focusHeading, []);
  const verdict = trial.answer?.verdict?.headline;
  useAnnouncement(verdict && !walk.node.comment?.includes(verdict) && verdict);

  function toggleDesk() {
    trial.dismiss();
    setToolsOpen(!showsDesk);
  }

  const { fen, played } = walk.node;
  return (
    <>
      <Stage
        kind="viewer"
        title={game.title}
        back={<IconLink to={pages.library()} icon={ArrowLeft} label={t("library-back")} />}
        menu={
          <>
            <IconButton icon={ArrowUpDown} label={t("flip")} onClick={() => setNear(opposite(near))} />
            <ViewerMenu extras={extras} />
          </>
        }
        far={<Player opened={opened} walk={walk} side={opposite(near)} />}
        board={<TrialBoard walk={walk} trial={trial} near={near} marks={marks} />}
        near={<Player opened={opened} walk={walk} side={near} />}
        desk={
          <>
            <Desk scene={scene} />
            <CommandBox
              about={{ fen, chess960, before: played?.way && walk.nodes[played.parent]?.fen }}
              news={scene.text}
              onMove={trial.attempt}
              onMarks={setMarks}
            />
          </>
        }
        strip={
          <>
            <MoveTree walk={walk} result={result} />
            <Stepper walk={walk}>
              <Button icon={Ellipsis} label={t("library-tools")} pressed={showsDesk} onClick={toggleDesk} />
            </Stepper>
          </>
        }
      />
      {dialog}
    </>
  );
}

export function ViewerScreen({ id }: { id: string }) {
  const reply = useReply(() => libraryCalls.open(id), [id]);
  if (!reply) return null;
  if (reply.ok) return <Viewer opened={reply.value} />;
  return (
    <Notice title={t("game-unavailable")} text={reply.failure.error}>
      <ButtonLink to={pages.library()} icon={Library} label={t("library-back")} />
    </Notice>
  );
}
