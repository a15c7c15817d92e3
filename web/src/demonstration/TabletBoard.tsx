import { X } from "lucide";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { DemonstrationView, Failure } from "../api/types";
import { useLiveView } from "../api/useLiveView";
import { DialogAnnouncer, useAnnouncement } from "../base/announcer";
import { useAwakeScreen } from "../base/awake";
import { endpoints } from "../base/routes";
import { t } from "../base/words";
import { readPlacement } from "../board/placement";
import { useMoves } from "../board/useMoves";
import { room } from "../people/room";
import { Desk } from "../stage/Desk";
import { Stage } from "../stage/Stage";
import { IconButton } from "../ui/Button";
import { ClassBoard } from "./ClassBoard";
import { demonstrationCalls } from "./calls";
import { leftCall } from "./leftCall";
import { inWords, tabletSentence, troubleSentence } from "./scenes";
import { failureOf } from "./usePresenting";

const leave = () => leftCall.set(room.get()?.demonstration ?? 0);

function Following({ view, connected }: { view: DemonstrationView; connected: boolean }) {
  const { fen, turn, legal, my_answer: mine } = view;
  const [tried, setTried] = useState<{ fen: string; failure: Failure | null } | null>(null);
  const failure = view.is_asking && tried?.fen === fen ? tried.failure : null;
  async function attempt(step: string) {
    const failure = failureOf(await demonstrationCalls.answer({ fen, step }));
    setTried({ fen, failure });
    return !failure;
  }
  const placement = useMemo(() => readPlacement(fen), [fen]);
  const moves = useMoves({ placement, turn, legal, attempt, onSelect: () => setTried(null) });
  const sentence = troubleSentence(connected, failure) ?? tabletSentence(view);
  useAnnouncement(inWords(sentence, view));
  const shapes = mine ? [...view.shapes, { ...mine.way, colour: "blue" }] : view.shapes;
  const board = view.is_asking ? moves : { placement };
  return (
    <Stage
      kind="following"
      title={view.title || t("demonstration-title")}
      back={<IconButton icon={X} label={t("demonstration-leave")} onClick={leave} />}
      menu={null}
      far={null}
      board={<ClassBoard {...board} view={view} shapes={shapes} marks={failure?.refused?.marks} />}
      near={null}
      desk={<Desk scene={{ ...sentence, actions: [] }} />}
    />
  );
}

function Cover({ view, connected }: { view: DemonstrationView; connected: boolean }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useAwakeScreen(true);
  useLayoutEffect(() => {
    const element = dialog.current;
    const title = document.title;
    element?.showModal();
    element?.focus();
    return () => {
      dialog.current = null;
      element?.close();
      document.title = title;
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class="tablet-board"
      tabIndex={-1}
      aria-label={t("demonstration-title")}
      onClose={() => dialog.current && leave()}
    >
      <Following view={view} connected={connected} />
      <DialogAnnouncer />
    </dialog>
  );
}

export default function TabletBoard() {
  const { view, connected } = useLiveView<DemonstrationView>(endpoints.demonstrationLive());
  return view && <Cover view={view} connected={connected} />;
}
