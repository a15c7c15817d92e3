import type { BySide } from "../api/types";
import { overlay } from "../shell/overlay";

/** Asks the host with which result a game is to end. */
export const askToEndGame = overlay<{ id: string; labels: BySide<string> }>([], () => import("./EndGameDialog"));
