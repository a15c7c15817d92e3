// Where a child goes on with the lessons. This much of them is part of the first load.

import type { DiplomaCard, StageCard } from "../api/types";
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
function stepInto(card: StageCard, isNew: boolean): NextStep {
  const goesOn = isNew || solvedCount(card.earned) > 0;
  const address = goesOn ? pages.exercise(card.id, firstOpen(card.earned) + 1) : pages.lesson(card.id);
  return { isNew, card, address };
}

function stepUpTo({ id, title }: DiplomaCard): NextStep {
  return { isNew: false, card: { id, title, picture: "award", earned: [0] }, address: pages.diploma(id) };
}

/** Undefined until it is known, and null once every lesson is done. */
export function useNextStep(): NextStep | null | undefined {
  const reply = useReply(lessonCalls.next, [useMyId()]);
  if (!reply?.ok) return undefined;
  const { stage, diploma, is_new } = reply.value;
  return diploma ? stepUpTo(diploma) : stage && stepInto(stage, is_new);
}
