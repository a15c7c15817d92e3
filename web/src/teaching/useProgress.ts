import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { ClassProgress } from "../api/types";
import { useReply } from "../api/useReply";
import { practiceCalls } from "../practice/calls";
import { teachingCalls } from "./calls";

/** The table keeps up while a class is at work. */
const REFRESH_MS = 10_000;

/** What the class has done. Meanwhile their games are looked through for mistakes, one after the other. */
export function useProgress(className?: string): Reply<ClassProgress> | null {
  const [round, setRound] = useState(0);
  const refresh = () => setRound((before) => before + 1);
  const reply = useReply(() => teachingCalls.progress(className), [round, className]);
  useEffect(() => {
    if (!reply) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const next = reply.ok && reply.value.learners.find(({ unsearched }) => unsearched > 0);
    const search = next ? practiceCalls.searchForMyChess(next.person.id) : Promise.resolve(null);
    search.then((searched) => {
      const hasGotOn = next && searched?.ok && searched.value.unsearched < next.unsearched;
      if (wanted) timer = setTimeout(refresh, hasGotOn ? 0 : REFRESH_MS);
    });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [reply]);
  return reply;
}
