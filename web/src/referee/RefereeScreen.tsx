import { ArrowUpDown, Shuffle } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Marks, Side } from "../api/types";
import { CommandBox, commandAction } from "../ask/CommandBox";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { Board, type BoardProps } from "../board/Board";
import { opposite } from "../board/squares";
import { diagramAction } from "../diagram/action";
import { RulesChoice } from "../new-game/choices";
import { useOptions } from "../people/room";
import { Menu } from "../shell/Menu";
import { Desk, type Scene } from "../stage/Desk";
import { Stage } from "../stage/Stage";
import { Button, IconButton } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { refereeChess960, refereeRules, setupFen } from "./setup";
import { useEditor } from "./useEditor";
import { useInquiry } from "./useInquiry";

/** What setting up, or asking, puts on the screen. */
export interface RefereeMode {
  board: Omit<BoardProps, "near">;
  /** The row on a side's edge of the board. */
  bar(side: Side): ComponentChildren;
  scene: Scene;
  dialog?: ComponentChildren;
  /** The FEN before the move that was tried last. */
  before?: string;
  tryMove?(typed: string): Promise<boolean>;
  /** Of the command box, where it takes no moves. */
  wording?: { label: string; example: string };
}

function RulesSetting() {
  const options = useOptions();
  const rules = useStore(refereeRules);
  return (
    <>
      {options && <RulesChoice options={options} value={rules} onChange={refereeRules.set} />}
      <Switch icon={Shuffle} label={t("chess960")} on={useStore(refereeChess960)} onChange={refereeChess960.set} />
    </>
  );
}

interface ModeProps {
  useMode(fen: string, onLeave: () => void): RefereeMode;
  near: Side;
  onFlip(): void;
  onLeave(): void;
}

function Mode({ useMode, near, onFlip, onLeave }: ModeProps) {
  const fen = useStore(setupFen);
  const chess960 = useStore(refereeChess960);
  const { board, bar, scene, dialog, before, tryMove, wording } = useMode(fen, onLeave);
  const [toldMarks, setToldMarks] = useState<Marks | null>(null);
  return (
    <>
      <Stage
        kind="referee"
        title={t("referee-title")}
        menu={
          <>
            <IconButton icon={ArrowUpDown} label={t("flip")} onClick={onFlip} />
            <Menu>
              {(close) => (
                <>
                  <Button {...commandAction(close)} />
                  <Button {...diagramAction({ fen, near, marks: board.marks, last: board.last }, close)} />
                  <RulesSetting />
                </>
              )}
            </Menu>
          </>
        }
        far={bar(opposite(near))}
        board={<Board {...board} near={near} marks={toldMarks ?? board.marks} />}
        near={bar(near)}
        desk={
          <>
            <Desk scene={scene} />
            <CommandBox
              about={{ fen, before, chess960 }}
              news={scene.text}
              onMove={tryMove}
              wording={wording}
              onMarks={setToldMarks}
            />
          </>
        }
      />
      {dialog}
    </>
  );
}

export function RefereeScreen() {
  const [asking, setAsking] = useState(false);
  const [near, setNear] = useState<Side>("white");
  // The key starts each mode afresh, so no answer outlives an edit.
  return (
    <Mode
      key={asking}
      useMode={asking ? useInquiry : useEditor}
      near={near}
      onFlip={() => setNear(opposite(near))}
      onLeave={() => setAsking(!asking)}
    />
  );
}
