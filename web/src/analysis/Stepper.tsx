import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type IconNode } from "lucide";
import { t } from "../base/words";
import { IconButton } from "../ui/Button";
import { choicesAt, moveName, signs } from "./tree";
import type { Walk } from "./useWalk";

export function Stepper({ walk }: { walk: Walk }) {
  const step = (icon: IconNode, label: string, to?: number) => (
    <IconButton icon={icon} label={label} unavailable={to === undefined} onClick={() => walk.go(to ?? walk.at)} />
  );
  return (
    <div class="stepper">
      {step(ChevronFirst, t("moves-first"), walk.ways.first)}
      {step(ChevronLeft, t("moves-back"), walk.ways.back)}
      {step(ChevronRight, t("moves-next"), walk.ways.next)}
      {step(ChevronLast, t("moves-last"), walk.ways.last)}
    </div>
  );
}

/** The moves to choose from, where a line forks. */
export function Choices({ walk }: { walk: Walk }) {
  const { nodes, forks, at } = walk;
  if (!forks[at]?.branches.length) return null;
  function choose(index: number) {
    // These buttons are about to go, and the list takes the focus from them.
    document.querySelector<HTMLElement>(".tree")?.focus({ preventScroll: true });
    walk.go(index);
  }
  const button = (index: number, node = nodes[index]) =>
    node?.played && (
      <button key={index} type="button" onClick={() => choose(index)}>
        {moveName(node.played) + signs(node)}
      </button>
    );
  return (
    <fieldset class="fork" aria-label={t("analysis-fork")}>
      {choicesAt(forks[at]).map((index) => button(index))}
    </fieldset>
  );
}
