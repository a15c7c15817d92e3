// Where a child goes on with the lessons. This much of them is part of the first load.

import type { StageCard } from "../api/types";
import { useReply } from "../api/useReply";
import { type PageAddress, pages } from "../base/routes";
import { useMyId } from "../people/room";
import { lessonCalls } from "./calls";
import { firstOpen, solvedCount } from "./stars";

export interface NextStep {
  /** Nothing is solved yet. The address is then that of the first exercise, where a piece is moved at once. */
  isNew: boolean;
  /** Its title, picture and stars, fit for a `Medal`. */
  card: StageCard;
  address: PageAddress;
}

/** A stage that is begun goes on at once, and another is introduced first. */
export function stepInto(card: StageCard, isNew: boolean): NextStep {
  const goesOn = isNew || solvedCount(card.earned) > 0;
  const address = goesOn ? pages.exercise(card.id, firstOpen(card.earned) + 1) : pages.lesson(card.id);
  return { isNew, card, address };
}

/** Undefined until it is known, and null once every lesson is done. */
export function useNextStep(): NextStep | null | undefined {
  const reply = useReply(lessonCalls.next, [useMyId()]);
  if (!reply?.ok) return undefined;
  return reply.value.stage && stepInto(reply.value.stage, reply.value.is_new);
}
