import { useMemo } from "preact/hooks";
import type { Marks, Side, View } from "../api/types";
import { Board } from "../board/Board";
import { readPlacement } from "../board/placement";
import { opposite } from "../board/squares";
import { useMoves } from "../board/useMoves";
import type { BoardInput } from "../board/usePointer";
import { after, type Proof, type Shown } from "../stage/useProof";
import { InvitationCard } from "./invitation";
import type { Coaching } from "./useCoach";
import type { Game } from "./useGame";
import type { Premove } from "./usePremove";

export function positionAt(view: View, plies: number): Shown {
  const ply = view.history[plies - 1];
  return ply ? after(ply) : view.start;
}

interface GameBoardProps {
  game: Game;
  near: Side;
  faceToFace: boolean;
  lookingAt: number | null;
  proof: Proof["open"];
  premove: Premove;
  /** Those of an answer in the command box. They come before all others. */
  toldMarks: Marks | null;
  coach: Coaching | null;
  onStopLooking(): void;
}

/** The game as it stands, an earlier position of it, or a part of the verdict's proof. */
export function GameBoard(props: GameBoardProps) {
  const { game, near, faceToFace, lookingAt, proof, premove, toldMarks, coach, onStopLooking } = props;
  const { view, setback, sides } = game;
  const elsewhere = proof?.shown ?? (lookingAt === null ? null : positionAt(view, lookingAt));
  const shown = elsewhere ?? positionAt(view, view.history.length);
  const moves = useMoves({
    placement: useMemo(() => readPlacement(shown.fen), [shown.fen, view.version]),
    turn: view.turn,
    legal: !elsewhere && sides.includes(view.turn) ? view.legal : [],
    castlings: view.castlings,
    // Every screen gets the same view, so on this player's turn these are the opponent's.
    premoves: sides.includes(view.turn) ? undefined : view.premoves,
    onPremove: premove.set,
    across: faceToFace ? opposite(near) : null,
    attempt: (uci, way) => game.step(view.turn, uci, way),
    onSelect: () => game.setSetback(null),
  });
  const still = { near, faceToFace, placement: moves.placement, last: shown.last, checked: shown.checked };

  if (game.invitation)
    return (
      <Board {...still}>
        <InvitationCard game={game} />
      </Board>
    );
  if (proof) return <Board {...still} marks={proof.marks} />;
  if (elsewhere) {
    const backToTheGame: BoardInput = { canDrag: () => false, onTap: onStopLooking, onDrop() {} };
    return <Board {...still} marks={toldMarks ?? undefined} input={backToTheGame} />;
  }
  if (view.verdict) {
    const { marks, fallen_king: fallen } = view.verdict;
    return <Board {...still} marks={toldMarks ?? marks} fallen={fallen} checked={fallen ? null : shown.checked} />;
  }
  const playing = sides.length > 0 ? moves : {};
  return (
    <Board
      {...still}
      {...playing}
      marks={toldMarks ?? setback?.marks ?? coach?.marks ?? view.marks}
      advising={!toldMarks && !setback && coach?.advising}
      tried={setback?.tried}
      premove={premove.way}
    />
  );
}
