import { useRef, useState } from "preact/hooks";
import { api, NOT_FOUND } from "../api/client";
import type { Seated } from "../api/types";
import { useReply } from "../api/useReply";
import { useMyId } from "../room/room";

/** What this device holds of a game. A failure counts only if nothing is known yet, or if the game is gone. */
export function useSeats(id: string, seatIsFree: boolean) {
  const [checks, setChecks] = useState(0);
  const known = useRef<Seated | null>(null);
  const reply = useReply(() => api.seats(id), [id, useMyId(), seatIsFree, checks]);
  if (reply?.ok) known.current = reply.value;
  const failed = reply && !reply.ok && (!known.current || reply.status === NOT_FOUND);
  return {
    seated: failed ? null : known.current,
    fault: failed ? reply.failure.error : null,
    checkSeats: () => setChecks((count) => count + 1),
  };
}
