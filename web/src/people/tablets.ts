// The host's switch for other devices, which every screen with a link or a QR code shares.

import { useEffect } from "preact/hooks";
import type { Reply } from "../api/client";
import type { Tablets, TabletsChange } from "../api/types";
import { store, useStore } from "../base/store";
import { peopleCalls } from "./calls";
import { room } from "./room";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;
/** The computer may join another network, and the wall may be open in another window. */
const ASK_EVERY_MS = 4000;

export const isOnServersComputer = LOOPBACK.test(location.hostname);

const tablets = store<Tablets | null>(null);
let changesMade = 0;

async function refresh(): Promise<void> {
  const changesBefore = changesMade;
  const reply = await peopleCalls.tablets();
  if (reply.ok && changesMade === changesBefore) tablets.set(reply.value);
}

export async function changeTablets(change: TabletsChange): Promise<Reply<Tablets>> {
  const reply = await peopleCalls.changeTablets(change);
  changesMade += 1;
  if (reply.ok) tablets.set(reply.value);
  return reply;
}

/** Null where there is no switch: for a guest, behind a proxy, and on a tablet, which would shut itself out. */
export function useTablets(): Tablets | null {
  const hasSwitch = Boolean(useStore(room)?.is_host) && isOnServersComputer && !IS_OFFLINE_APP;
  const known = useStore(tablets);
  useEffect(() => {
    if (!hasSwitch) return;
    refresh();
    const timer = setInterval(refresh, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [hasSwitch]);
  return hasSwitch ? known : null;
}
