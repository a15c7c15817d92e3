import { ClipboardPaste, Eraser, Grid2x2, Hand, Scale, Trash2 } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Side, Square } from "../api/types";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { type Piece, type Placement, readPlacement, START_BOARD } from "../board/placement";
import { pieceName, roleOfLetter } from "../board/spoken";
import { SIDES } from "../board/squares";
import type { BoardInput } from "../board/usePointer";
import type { Scene } from "../stage/Desk";
import type { Action } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { FenDialog } from "./FenDialog";
import { Palette } from "./Palette";
import type { RefereeMode } from "./RefereeScreen";
import { setUp, turnOf } from "./setup";

/** Reads "wke1" as the white king on e1, with the letters of the reader's language, and "xe1" as nothing on e1. */
function readTypedPiece(typed: string): { square: Square; piece?: Piece } | null {
  const [, letters = "", square] = /^(x|\w\w)([a-h][1-8])$/.exec(typed.toLowerCase()) ?? [];
  if (!square) return null;
  if (letters === "x") return { square };
  const side = SIDES.find((side) => t("side", { side }).toLowerCase().startsWith(letters.charAt(0)));
  const role = roleOfLetter(letters.charAt(1));
  return side && role ? { square, piece: `${side} ${role}` } : null;
}

/** What a tap on a square does. */
type Tool = Piece | "eraser" | "hand";

function iconOf(tool: Tool): Scene["icon"] {
  if (tool === "hand") return Hand;
  return tool === "eraser" ? Eraser : tool;
}

function hint(tool: Tool): string {
  if (tool === "hand") return t("setup-hint");
  return tool === "eraser" ? t("setup-hint-eraser") : t("setup-hint-piece");
}

/** What a screen does with the board that is set up on it. */
interface Editing {
  setUp(placement: Placement, turn: Side): void;
  pasteDialog(onClose: () => void): ComponentChildren;
  done: Action;
}

export function useEditor(fen: string, onAsk: () => void): RefereeMode {
  const done: Action = { icon: Scale, label: t("referee-ask"), look: "primary", onClick: onAsk };
  return useBoardEditor(fen, { setUp, done, pasteDialog: (onClose) => <FenDialog onClose={onClose} /> });
}

/** Setting up a position. Nothing is judged here: any board may stand. */
export function useBoardEditor(fen: string, { setUp, pasteDialog, done }: Editing): RefereeMode {
  const [tool, setTool] = useState<Tool>("hand");
  const [held, setHeld] = useState<Square | null>(null);
  const [pasting, setPasting] = useState(false);
  const [misread, setMisread] = useState(false);
  const placement = readPlacement(fen);
  const turn = turnOf(fen);

  function put(piece: Piece | undefined, square: Square | null, from?: Square) {
    const next = new Map(placement);
    if (from) next.delete(from);
    if (square && piece) next.set(square, piece);
    else if (square) next.delete(square);
    setHeld(null);
    setMisread(false);
    setUp(next, turn);
    const content = piece ? pieceName(piece) : t("square-empty");
    if (square) announce(t("square", { square, content }));
  }

  async function putTyped(typed: string) {
    const read = readTypedPiece(typed);
    if (read) put(read.piece, read.square);
    else announce(t("setup-typed-hint"));
    setMisread(!read);
    return Boolean(read);
  }

  const input: BoardInput = {
    canDrag: (square) => placement.has(square),
    onDrop: (from, to) => put(placement.get(from), to, from),
    onEscape: () => setHeld(null),
    onTap(square) {
      if (tool !== "hand") put(tool === "eraser" || placement.get(square) === tool ? undefined : tool, square);
      else if (held) put(placement.get(held), square, held);
      else if (placement.has(square)) setHeld(square);
    },
  };

  const choose = (next: Tool) => {
    setHeld(null);
    setMisread(false);
    setTool(next === tool ? "hand" : next);
  };
  const replace = (board: string) => () => {
    setHeld(null);
    setUp(readPlacement(board), "white");
    announce(board ? t("setup-started") : t("setup-cleared"));
  };
  const tools = {
    white: { icon: Eraser, label: t("setup-eraser"), pressed: tool === "eraser", onClick: () => choose("eraser") },
    black: { icon: Hand, label: t("setup-hand"), pressed: tool === "hand", onClick: () => choose("hand") },
  };
  const scene: Scene = {
    tone: "plain",
    icon: iconOf(tool),
    text: misread ? t("setup-typed-hint") : hint(tool),
    extra: (
      <Choice<Side>
        legend={t("setup-turn")}
        hideLegend
        value={turn}
        onChange={(side) => setUp(placement, side)}
        options={SIDES.map((side) => ({ value: side, label: t("setup-turn-of", { side }) }))}
      />
    ),
    actions: [
      { icon: Trash2, label: t("setup-clear"), onClick: replace("") },
      { icon: Grid2x2, label: t("setup-start"), onClick: replace(START_BOARD) },
      { icon: ClipboardPaste, label: t("setup-fen"), onClick: () => setPasting(true) },
      done,
    ],
  };
  return {
    board: { placement, input, selected: held },
    bar: (side) => <Palette side={side} chosen={tool} tool={tools[side]} onChoose={choose} onDrop={put} />,
    scene,
    tryMove: putTyped,
    wording: { label: t("setup-command"), example: t("setup-command-example") },
    dialog: pasting && pasteDialog(() => setPasting(false)),
  };
}
