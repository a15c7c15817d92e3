import { Image } from "lucide";
import type { Arrow, Marks, Side } from "../api/types";
import { t } from "../base/words";
import { overlay } from "../shell/overlay";
import type { Action } from "../ui/Button";

/** What a screen's board shows. */
export interface Pictured {
  fen: string;
  near: Side;
  marks?: Marks | null;
  last?: Arrow | null;
}

const open = overlay<Pictured>(["diagram"], () => import("./DiagramDialog"));

/** The button that saves a board as a picture. */
export function diagramAction(board: Pictured, closeMenu?: () => void): Action {
  function onClick() {
    closeMenu?.();
    open(board);
  }
  return { icon: Image, label: t("diagram"), onClick };
}
