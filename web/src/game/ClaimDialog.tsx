import { Scale } from "lucide";
import { useEffect } from "preact/hooks";
import type { LegalMove } from "../api/types";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Game } from "./useGame";

export function ClaimDialog({ game, onClose }: { game: Game; onClose(): void }) {
  const moves = game.view.legal.filter((move) => move.claim);
  function onClaim(move: LegalMove) {
    onClose();
    game.step(game.view.turn, `claim:${move.uci}`);
  }
  useEffect(() => {
    if (moves.length === 0) onClose();
  });
  return (
    <Dialog title={t("claim")} onClose={onClose}>
      <p>{t("claim-explained", { count: moves.length })}</p>
      <div class="stack">
        {moves.map((move) => (
          <Button
            key={move.uci}
            icon={Scale}
            label={t("claim-with", { move: move.san, from: move.from, to: move.to })}
            onClick={() => onClaim(move)}
          />
        ))}
      </div>
    </Dialog>
  );
}
