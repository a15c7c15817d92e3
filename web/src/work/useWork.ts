// The work that the host has set for whoever is at this device. This much of it is part of the first load.

import { type Reply, request } from "../api/client";
import type { MyWork, WorkCard, WorkProgress } from "../api/types";
import { useReply } from "../api/useReply";
import { endpoints, type PageAddress, pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { room, roomConnected } from "../people/room";

export const isDone = ({ solved, count }: Pick<WorkProgress, "solved" | "count">) => solved === count;

export const fetchWork = () => request<MyWork>("GET", endpoints.work());

/** What is still to do, the next first. */
export const openWork = (reply: Reply<MyWork>) =>
  reply.ok ? reply.value.work.filter(({ progress }) => !isDone(progress)) : [];

/** Undefined until it is known. */
export function useOpenWork(): WorkCard[] | undefined {
  const view = useStore(room);
  // The versions begin anew when the server does.
  const inputs = [view?.me?.id, view?.me?.class, view?.work_version, useStore(roomConnected)];
  const reply = useReply(fetchWork, inputs);
  return reply ? openWork(reply) : undefined;
}

export function workAddress({ assignment: { id, task } }: WorkCard): PageAddress {
  return task.kind === "lesson" ? pages.lesson(task.lesson) : pages.work(id);
}

export const workText = ({ progress: { solved, count } }: WorkCard) => t("work-yours", { solved, count });
