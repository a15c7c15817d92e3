import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Ply } from "../api/types";
import { t } from "../base/words";
import { spokenPly } from "../board/spoken";
import { numbered } from "../stage/useProof";
import { IconButton } from "../ui/Button";

interface MoveListProps {
  history: Ply[];
  /** The number of plies up to the position on the board. */
  at: number;
  onGo(at: number): void;
}

/** The arrow keys step through the game, unless the focus is somewhere that has its own use for them. */
function useArrowKeys(props: MoveListProps): void {
  const current = useRef(props);
  current.current = props;
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const { history, at, onGo } = current.current;
      const places: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: history.length };
      const to = places[event.key];
      const taken = event.target instanceof Element && event.target.closest("input, textarea, dialog, .board");
      if (to === undefined || taken || event.altKey || event.metaKey || to < 0 || to > history.length) return;
      event.preventDefault();
      onGo(to);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

function centreCurrent(list: HTMLElement): void {
  const ply = list.querySelector<HTMLElement>("[aria-current]");
  list.scrollTo({
    left: ply ? ply.offsetLeft - (list.clientWidth - ply.offsetWidth) / 2 : 0,
    top: ply ? ply.offsetTop - (list.clientHeight - ply.offsetHeight) / 2 : 0,
  });
}

export function MoveList(props: MoveListProps) {
  const { history, at, onGo } = props;
  const list = useRef<HTMLOListElement>(null);
  useArrowKeys(props);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    // It also reports once at the start.
    const sizes = new ResizeObserver(() => centreCurrent(element));
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [at, history.length]);

  const entry = (ply: Ply, index: number) => (
    <button
      key={index}
      type="button"
      data-side={ply.side}
      aria-label={numbered(ply)}
      aria-description={spokenPly(ply)}
      aria-current={index + 1 === at || undefined}
      // One stop for the Tab key, however long the game is.
      tabIndex={index + 1 === Math.max(at, 1) ? 0 : -1}
      onClick={() => onGo(index + 1)}
    >
      {ply.san}
    </button>
  );
  const numbers = [...new Set(history.map((ply) => ply.number))];
  const first = at === 0;
  const last = at === history.length;
  return (
    <nav class="moves" aria-label={t("moves")}>
      {history.length === 0 && <p>{t("moves-none")}</p>}
      <ol ref={list} hidden={history.length === 0}>
        {numbers.map((number) => (
          <li key={number}>
            <span aria-hidden="true">
              {number === history[0]?.number && history[0].side === "black" ? `${number}...` : `${number}.`}
            </span>
            {history.map((ply, index) => ply.number === number && entry(ply, index))}
          </li>
        ))}
      </ol>
      <IconButton icon={ChevronFirst} label={t("moves-first")} unavailable={first} onClick={() => onGo(0)} />
      <IconButton icon={ChevronLeft} label={t("moves-back")} unavailable={first} onClick={() => onGo(at - 1)} />
      <IconButton icon={ChevronRight} label={t("moves-next")} unavailable={last} onClick={() => onGo(at + 1)} />
      <IconButton icon={ChevronLast} label={t("moves-last")} unavailable={last} onClick={() => onGo(history.length)} />
    </nav>
  );
}
