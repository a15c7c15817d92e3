// What there is to say about a node.

import { oneOf, t } from "../base/words";
import { choicesAt, type Fork, moveName, type Node } from "./tree";

export function remarks({ preface, annotations = [], comment }: Node): string {
  return [preface, ...annotations.map(({ text }) => text), comment].filter(Boolean).join(" ");
}

/** For a screen reader: the move, and all that the board and the list show beside it. */
export function spoken(nodes: Node[], forks: Fork[], index: number): (string | false | undefined)[] {
  const node = nodes[index];
  if (!node) return [];
  const { played, own, checked, shapes = [] } = node;
  const begins = played && forks[played.parent]?.next !== index && (own ? t("viewer-own") : t("viewer-variation"));
  const choices = [...new Set(choicesAt(forks[index]).map((choice) => nodes[choice]?.played?.san ?? ""))];
  const moves = oneOf(choices);
  return [
    begins && (!own || !nodes[played.parent]?.own) && `${begins}:`,
    `${played ? moveName(played) : t("looking-start")}.`,
    played?.text,
    checked && !played?.san.endsWith("#") && t("viewer-check"),
    remarks(node),
    ...shapes.map((shape) => (shape.from === shape.to ? t("viewer-ring", shape) : t("viewer-arrow", shape))),
    choices.length > 1 && t("viewer-choices", { moves }),
  ];
}
