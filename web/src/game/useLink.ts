import { ClipboardPaste, Share2 } from "lucide";
import { useState } from "preact/hooks";
import type { GameLink, LinkDuty, Side } from "../api/types";
import { useReply } from "../api/useReply";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import { linkCalls } from "../links/calls";
import { dutyTitle } from "../links/Duties";
import type { PasteOrder } from "../links/PasteDialog";
import type { ShareOrder } from "../links/ShareDialog";
import { overlay } from "../shell/overlay";
import type { Action } from "../ui/Button";
import type { Game } from "./useGame";

const openShare = overlay<ShareOrder>(["links"], () => import("../links/ShareDialog"));
const openPaste = overlay<PasteOrder>(["links"], () => import("../links/PasteDialog"));

/** What the desk of a game by link says and offers besides the usual. */
export interface ByLink {
  duty: LinkDuty;
  headline: string;
  /** In place of the last move in words. */
  advice: string | null;
  mayTakeBack: boolean;
  actions: (Action | false)[];
}

/** Until the application has said it, so that no button blinks after a move. */
function likelyDuty({ view }: Game, far: Side): LinkDuty {
  if (view.verdict) return "nothing";
  return view.turn === far ? "share" : "move";
}

export function useLink(game: Game): ByLink | null {
  const { id, version, by_link: far, players, offer } = game.view;
  const [exchanges, setExchanges] = useState(0);
  const noteExchange = () => setExchanges((count) => count + 1);
  const isPlayer = far !== null && game.sides.length > 0;
  const reply = useReply<GameLink | null>(
    async () => (isPlayer ? linkCalls.look(id) : { ok: true, value: null }),
    [isPlayer && version, exchanges],
  );
  if (!isPlayer) return null;
  const known = reply?.ok && reply.value?.version === version ? reply.value : null;
  const duty = known?.duty ?? likelyDuty(game, far);
  const player = players[far].label;
  const share: Action = {
    icon: Share2,
    label: t("link-share"),
    look: duty === "share" ? "primary" : undefined,
    onClick: () => openShare({ game: id, opponent: player, onShared: noteExchange }),
  };
  const paste: Action = {
    icon: ClipboardPaste,
    label: t("link-paste"),
    onClick: () => openPaste({ game: id, onOpened: noteExchange }),
  };
  const offered = offer?.by === opposite(far) ? t("link-offer-inside") : null;
  const advice = { move: offered, share: offered ?? t("link-share-hint"), wait: t("link-wait-hint"), nothing: null };
  return {
    duty,
    headline: dutyTitle({ duty, opponent: player }),
    advice: advice[duty],
    mayTakeBack: known?.may_take_back ?? false,
    actions: [duty !== "move" && reply?.ok !== false && share, duty === "wait" && paste],
  };
}
