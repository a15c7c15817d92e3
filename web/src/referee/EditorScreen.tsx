import { ArrowUpDown, Check } from "lucide";
import { useState } from "preact/hooks";
import type { Side } from "../api/types";
import { CommandBox, commandAction } from "../ask/CommandBox";
import { t } from "../base/words";
import { Board } from "../board/Board";
import { mendFen } from "../board/mendFen";
import { writePlacement } from "../board/placement";
import { opposite } from "../board/squares";
import { Menu } from "../shell/Menu";
import { Desk } from "../stage/Desk";
import { Stage } from "../stage/Stage";
import { type Action, Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { useBoardEditor } from "./useEditor";

interface EditorProps {
  title: string;
  fen: string;
  near: Side;
  done: Action;
  /** Of the last change, if it could not be passed on. */
  fault?: string | null;
  onChange(fen: string): void;
  onFlip(): void;
}

function PasteDialog({ fen, onChange, onClose }: Pick<EditorProps, "fen" | "onChange"> & { onClose(): void }) {
  const [text, setText] = useState(fen);
  const [fault, setFault] = useState<string | null>(null);
  async function onSubmit() {
    const mended = await mendFen({ fen: text });
    setText(mended.fen);
    setFault(mended.fault ?? mended.warning);
    if (mended.fault || mended.warning || !text.trim()) return;
    onChange(mended.fen);
    onClose();
  }
  return (
    <Dialog title={t("fen-title")} onClose={onClose} submit={{ icon: Check, label: t("fen-use"), onSubmit }}>
      <Field label={t("fen-label")} hint={t("fen-hint")} value={text} onChange={setText} fault={fault} selectOnFocus />
    </Dialog>
  );
}

/** The referee's way of setting up any board, for other screens. */
export function EditorScreen({ title, fen, near, done, fault, onChange, onFlip }: EditorProps) {
  const { board, bar, scene, dialog, tryMove, wording } = useBoardEditor(fen, {
    done,
    setUp: (placement, turn) => onChange(`${writePlacement(placement)} ${turn.charAt(0)}`),
    pasteDialog: (onClose) => <PasteDialog {...{ fen, onChange, onClose }} />,
  });
  return (
    <>
      <Stage
        kind="referee"
        title={title}
        menu={
          <>
            <IconButton icon={ArrowUpDown} label={t("flip")} onClick={onFlip} />
            <Menu>{(close) => <Button {...commandAction(close)} />}</Menu>
          </>
        }
        far={bar(opposite(near))}
        board={<Board {...board} near={near} />}
        near={bar(near)}
        desk={
          <>
            <Desk scene={{ ...scene, refusal: fault ?? undefined }} />
            <CommandBox about={{ fen }} news={scene.text} onMove={tryMove} wording={wording} />
          </>
        }
      />
      {dialog}
    </>
  );
}
