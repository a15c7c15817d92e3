// What can be done with the record of a game, whether it was played here or imported.

import { ChartSpline } from "lucide";
import { request, targetOf } from "../api/client";
import type { Opening } from "../api/types";
import { useReply } from "../api/useReply";
import { navigate } from "../base/router";
import type { Endpoint, PageAddress } from "../base/routes";
import { t } from "../base/words";
import type { Action } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { DownloadLink } from "../ui/links";

export function reviewAction(review: PageAddress): Action {
  return { icon: ChartSpline, label: t("review"), onClick: () => navigate(review) };
}

export const openingNote = (opening: Opening | null) =>
  opening && <small data-spare>{t("game-opening", { name: opening.name })}</small>;

/** Plain HTTP has no clipboard, so the text selects itself for copying. */
export function SaveDialog({ pgn, onClose }: { pgn: Endpoint; onClose(): void }) {
  const reply = useReply(() => request<string>("GET", pgn), [pgn]);
  return (
    <Dialog title={t("save-title")} onClose={onClose}>
      <p>{t("save-explained")}</p>
      {reply && !reply.ok && <Fault text={reply.failure.error} />}
      <textarea
        readOnly
        rows={9}
        aria-label={t("save-text")}
        value={reply?.ok ? reply.value : ""}
        onFocus={(event) => event.currentTarget.select()}
      />
      <DownloadLink of={targetOf(pgn)} fileName="touchmove.pgn" look="primary" label={t("save-download")} />
    </Dialog>
  );
}
