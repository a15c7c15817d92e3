import { Download, Scale } from "lucide";
import { useEffect } from "preact/hooks";
import { address, api } from "../api/client";
import type { LegalMove } from "../api/types";
import { useReply } from "../api/useReply";
import { t } from "../shell/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { Icon } from "../ui/Icon";
import type { Game } from "./useGame";

/** Plain HTTP has no clipboard, so the text selects itself for copying. */
export function SaveDialog({
  id,
  from = "games",
  onClose,
}: {
  id: string;
  from?: "games" | "library";
  onClose(): void;
}) {
  const pgn = useReply(() => api.pgn(from, id), [id]);
  return (
    <Dialog title={t("save-title")} onClose={onClose}>
      <p>{t("save-explained")}</p>
      {pgn && !pgn.ok && <Fault text={pgn.failure.error} />}
      <textarea
        readOnly
        rows={9}
        aria-label={t("save-text")}
        value={pgn?.ok ? pgn.value : ""}
        onFocus={(event) => event.currentTarget.select()}
      />
      <a class="button" data-look="primary" href={address(`${from}/${id}/pgn`)} download="touchmove.pgn">
        <Icon shape={Download} />
        {t("save-download")}
      </a>
    </Dialog>
  );
}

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
