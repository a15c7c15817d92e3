import { useRef, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { Demonstrated, DemonstrationCommand, DemonstrationView, Failure, Presenter } from "../api/types";
import { useLive } from "../api/useLive";
import { endpoints } from "../base/routes";
import { demonstrationCalls } from "./calls";

export type WallView = DemonstrationView & { presenter: Presenter };

export interface Presenting {
  view: WallView;
  connected: boolean;
  /** Why the last command came to nothing. */
  failure: Failure | null;
  /** Commands go one after the other, so that quick presses of a remote keep their order. */
  send(command: DemonstrationCommand): Promise<Reply<Demonstrated>>;
}

export function failureOf(reply: Reply<Demonstrated>): Failure | null {
  if (!reply.ok) return reply.failure;
  const { refused } = reply.value;
  return refused && { error: refused.text, refused };
}

/** The view is null until the first has come. */
export function usePresenting(): Omit<Presenting, "view"> & { view: WallView | null } {
  const [view, setView] = useState<WallView | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const version = useRef(0);
  const losses = useRef(0);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  // A command's answer and the open line may pass each other.
  function receive(next: DemonstrationView | null) {
    if (!next?.presenter || next.presenter.version < version.current) return;
    version.current = next.presenter.version;
    setView({ ...next, presenter: next.presenter });
  }

  const { connected } = useLive(endpoints.demonstrationLive(), {
    onMessage: receive,
    onLost() {
      version.current = 0;
      losses.current += 1;
    },
  });

  function send(command: DemonstrationCommand) {
    const sent = queue.current.then(async () => {
      const lossesBefore = losses.current;
      const reply = await demonstrationCalls.command(command);
      // A restart counts versions afresh, so a late answer from before it would outrank all that follow.
      if (reply.ok && losses.current === lossesBefore) receive(reply.value.view);
      // A piece is let go of after every try, and that must not wipe away why the try was refused.
      if (command.do !== "reach" || command.from) setFailure(failureOf(reply));
      return reply;
    });
    queue.current = sent;
    return sent;
  }

  return { view, connected, failure, send };
}
