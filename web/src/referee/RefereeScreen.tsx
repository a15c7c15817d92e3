import { ArrowUpDown, Shuffle } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Side } from "../api/types";
import { useReply } from "../api/useReply";
import { Board, type BoardProps } from "../board/Board";
import { opposite } from "../board/squares";
import { RulesChoice } from "../home/RulesChoice";
import { Menu } from "../shell/Menu";
import { useStore } from "../shell/store";
import { t } from "../shell/words";
import { Desk, type Scene } from "../stage/Desk";
import { Stage } from "../stage/Stage";
import { IconButton } from "../ui/Button";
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
}

function RulesSetting() {
  const options = useReply(api.options, []);
  const rules = useStore(refereeRules);
  return (
    <>
      {options?.ok && <RulesChoice options={options.value} value={rules} onChange={refereeRules.set} />}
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
  const { board, bar, scene, dialog } = useMode(useStore(setupFen), onLeave);
  return (
    <>
      <Stage
        kind="referee"
        title={t("referee-title")}
        menu={
          <>
            <IconButton icon={ArrowUpDown} label={t("flip")} onClick={onFlip} />
            <Menu>{() => <RulesSetting />}</Menu>
          </>
        }
        far={bar(opposite(near))}
        board={<Board {...board} near={near} />}
        near={bar(near)}
        desk={<Desk scene={scene} />}
      />
      {dialog}
    </>
  );
}

export function RefereeScreen() {
  const [asking, setAsking] = useState(false);
  const [near, setNear] = useState<Side>("white");
  const switchMode = () => {
    setAsking(!asking);
    requestAnimationFrame(() => document.querySelector("h1")?.focus());
  };
  // The key starts each mode afresh, so no answer outlives an edit.
  return (
    <Mode
      key={asking}
      useMode={asking ? useInquiry : useEditor}
      near={near}
      onFlip={() => setNear(opposite(near))}
      onLeave={switchMode}
    />
  );
}
