import { useState } from "preact/hooks";
import { type Reply, request } from "../api/client";
import type { OwnSide, Side } from "../api/types";
import { useReply } from "../api/useReply";
import { endpoints } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { SIDES } from "../board/squares";
import { useMyId } from "../people/room";
import { Choice } from "../ui/Choice";
import { Fault } from "../ui/Field";
import { libraryCalls } from "./calls";
import { changes } from "./state";

/** Lets the reader say which side of an imported game was theirs, so that it counts in Practice and in My chess. */
export function WhichSide({ id, labels }: { id: string; labels: Record<Side, string> }) {
  const player = useMyId();
  const stored = useReply(() => request<OwnSide>("GET", endpoints.librarySide(id)), [id, player, useStore(changes)]);
  // Without a reply, the choice is on its way.
  const [change, setChange] = useState<{ since: unknown; side: Side | null; reply?: Reply<OwnSide> } | null>(null);
  if (!stored?.ok) return null;

  async function choose(side: Side | null) {
    const begun = { since: stored, side };
    setChange(begun);
    const reply = await libraryCalls.nameSide(id, side);
    setChange((now) => (now === begun ? { ...begun, reply } : now));
  }

  const latest = change?.since === stored ? change : null;
  const known = latest?.reply?.ok ? latest.reply.value : stored.value;
  const isBusy = latest !== null && !latest.reply;
  const outcome = known.side ? t("library-side-counts", { count: known.exercises }) : t("library-side-why");
  return (
    <Choice<Side | null>
      legend={t("library-which-side")}
      layout="threes"
      value={isBusy ? latest.side : known.side}
      onChange={choose}
      options={[
        ...SIDES.map((side) => ({ value: side, label: labels[side], art: <i data-piece={`${side} king`} /> })),
        { value: null, label: t("library-neither-side") },
      ]}
    >
      <small role="status">{isBusy ? t("library-side-searching") : outcome}</small>
      <Fault text={latest?.reply?.ok === false ? latest.reply.failure.error : null} />
    </Choice>
  );
}
