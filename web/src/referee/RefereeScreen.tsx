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
import { withRulesNote } from "../stage/rulesNote";
import { Stage } from "../stage/Stage";
import { Button, IconButton } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { refereeChess960, refereeRules, setupFen } from "./setup";
import { useEditor } from "./useEditor";
import { useInquiry } from "./useInquiry";
import { useVisit } from "./useVisit";

/** What setting up, or asking, puts on the screen. */
export interface RefereeMode {
  board: Omit<BoardProps, "near">;
  /** The row on a side's edge of the board. */
  bar(side: Side): ComponentChildren;
  scene: Scene;
  dialog?: ComponentChildren;
  /** Of the board that is shown, where that is more than the set-up. */
  fen?: string;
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

function useRulesNote(): string | undefined {
  const chosen = useStore(refereeRules);
  const unusual = useOptions()?.rule_sets.find(({ rules }) => rules === chosen && rules !== "fide");
  return unusual && t("terms-rules", { rules: unusual.label });
}

interface ModeProps {
  useMode(fen: string, onLeave: () => void): RefereeMode;
  near: Side;
  onFlip(): void;
  onLeave(): void;
}

function Mode({ useMode, near, onFlip, onLeave }: ModeProps) {
  const setup = useStore(setupFen);
  const chess960 = useStore(refereeChess960);
  const { board, bar, scene, dialog, fen = setup, before, tryMove, wording } = useMode(setup, onLeave);
  const rulesNote = useRulesNote();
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
            <Desk scene={withRulesNote(scene, rulesNote)} />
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

export default function RefereeScreen() {
  const { asking, toggle } = useVisit();
  const [near, setNear] = useState<Side>("white");
  const chess960 = useStore(refereeChess960);
  const setup = useStore(setupFen);
  // The key starts each mode afresh, so no answer or tried move outlives an edit or the kind of chess.
  return (
    <Mode
      key={asking && `asking ${chess960} ${setup}`}
      useMode={asking ? useInquiry : useEditor}
      near={near}
      onFlip={() => setNear(opposite(near))}
      onLeave={toggle}
    />
  );
}
