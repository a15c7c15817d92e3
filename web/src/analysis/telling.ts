// What there is to say about a node.

import type { Shape } from "../api/types";
import { oneOf, t } from "../base/words";
import { choicesAt, type Fork, moveName, type Node } from "./tree";

export function remarks({ preface, annotations = [], comment }: Node): string {
  return [preface, ...annotations.map(({ text }) => text), comment].filter(Boolean).join(" ");
}

export const shapeInWords = (shape: Shape) =>
  shape.from === shape.to ? t("analysis-ring", shape) : t("analysis-arrow", shape);

export function chancesInWords(chances: number): string {
  const white = Math.round(chances);
  return t("review-chances", { white, black: 100 - white });
}

/** For a screen reader: the move, and all that the board and the list show beside it. */
export function spoken(nodes: Node[], forks: Fork[], index: number): (string | false | undefined)[] {
  const node = nodes[index];
  if (!node) return [];
  const { played, checked, opening, review, shapes = [] } = node;
  const choices = choicesAt(forks[index]).map((choice) => nodes[choice]?.played?.san ?? "");
  return [
    played && forks[played.parent]?.next !== index && `${t("analysis-variation")}:`,
    `${played ? moveName(played) : t("looking-start")}.`,
    played?.text,
    checked && !played?.san.endsWith("#") && t("analysis-check"),
    opening && `${opening.name}.`,
    review?.text,
    remarks(node),
    ...shapes.map(shapeInWords),
    choices.length > 1 && t("analysis-choices", { moves: oneOf(choices) }),
  ];
}
