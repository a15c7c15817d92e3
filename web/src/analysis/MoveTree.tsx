import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { language, t } from "../base/words";
import { lineFrom, moveNumber, moveSign, signs } from "./tree";
import type { Walk } from "./useWalk";

type Tree = Pick<Walk, "nodes" | "forks" | "go">;

/** The first moves of the variations that a book would print after this move. */
function variationsAfter({ nodes, forks }: Tree, index: number): number[] {
  const instead = forks[nodes[index]?.played?.parent ?? -1];
  const after = forks[index];
  return [
    ...(instead?.next === index ? instead.branches : []),
    ...(after?.next === undefined ? (after?.branches ?? []) : []),
  ];
}

function line(tree: Tree, first: number): ComponentChildren[] {
  let needsNumber = true;
  return lineFrom(tree.forks, first).map((index) => {
    const node = tree.nodes[index];
    if (!node) return null;
    const { played, preface, comment, evaluation } = node;
    const variations = variationsAfter(tree, index);
    const isNumbered = needsNumber || played?.side === "white";
    needsNumber = !played || Boolean(comment) || variations.length > 0;
    return [
      preface && <p>{preface}</p>,
      played && (
        <button
          type="button"
          tabIndex={-1}
          data-node={index}
          data-side={played.side}
          data-sign={moveSign(node)}
          onClick={() => tree.go(index)}
        >
          <span class={isNumbered ? "number" : "unseen"}>{moveNumber(played)} </span>
          {played.san + signs(node)}
          {evaluation && <small> {evaluation}</small>}
        </button>
      ),
      comment && <p>{comment}</p>,
      variations.map((start) => variation(tree, start)),
    ];
  });
}

function variation(tree: Tree, first: number) {
  const { suggested } = tree.nodes[first] ?? {};
  return (
    <fieldset key={first} class="variation" data-suggested={suggested} aria-label={t("analysis-variation")}>
      {suggested && <p>{t("analysis-suggested")}:</p>}
      {line(tree, first)}
    </fieldset>
  );
}

function markCurrent(list: HTMLElement, at: number): void {
  const move = list.querySelector<HTMLElement>(`[data-node="${at}"]`);
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  move?.setAttribute("aria-current", "true");
  // Above the middle, since a move's comment comes after it.
  list.scrollTop = move ? move.offsetTop - (list.clientHeight - move.offsetHeight) / 4 : 0;
}

/** The game as a book prints it: moves, comments, and variations within variations. */
export function MoveTree({ walk, result }: { walk: Walk; result?: string }) {
  const { nodes, forks, at } = walk;
  const list = useRef<HTMLElement>(null);
  const latest = useRef(walk);
  latest.current = walk;
  // A repertoire has thousands of moves, so a step draws none of them again.
  const go = (index: number) => latest.current.go(index);
  const drawn = useMemo(() => <div>{line({ nodes, forks, go }, 0)}</div>, [nodes, language.get()]);
  useLayoutEffect(() => {
    if (list.current) markCurrent(list.current, at);
  }, [at, drawn]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and is the Tab key's one stop among the moves
    <nav ref={list} class="tree" tabIndex={0} aria-label={t("moves")} aria-description={t("analysis-keys")}>
      {drawn}
      {nodes.length === 1 && <p>{t("moves-none")}</p>}
      {result && <b>{result}</b>}
    </nav>
  );
}
