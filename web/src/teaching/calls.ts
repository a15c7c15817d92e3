import { request } from "../api/client";
import type { Query } from "../api/transport/transport";
import type { ClassProgress, NewWork, Recipients, StuckPosition } from "../api/types";
import { endpoints } from "../base/routes";
import { demonstrationCalls } from "../demonstration/calls";
import { room } from "../people/room";

/** Without a class, everybody. */
export const classQuery = (className?: string): Query => (className ? { class: className } : {});
export const classRecipients = (className?: string): Recipients => (className ? { class: className } : "everybody");

export const freeTablets = () => demonstrationCalls.command({ do: "tablets", on: false });

/** The demonstration board would cover the new work. */
async function setWork(body: NewWork) {
  const reply = await request<null>("POST", endpoints.assignments(), { body });
  if (reply.ok && room.get()?.demonstration !== null) await freeTablets();
  return reply;
}

export const teachingCalls = {
  setWork,
  takeBack: (id: number) => request<null>("DELETE", endpoints.assignment(id)),
  stuck: (player: string) => request<StuckPosition>("GET", endpoints.playerStuck(player)),
  helped: (player: string) => request<null>("DELETE", endpoints.playerStuck(player)),
  progress: (className?: string) =>
    request<ClassProgress>("GET", endpoints.progress(), { query: classQuery(className) }),
};
