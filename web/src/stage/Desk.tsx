import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Piece } from "../board/placement";
import { type Action, Button } from "../ui/Button";
import { Icon } from "../ui/Icon";

/** What the referee says. */
export interface Sentence {
  tone: "plain" | "check" | "refusal" | "question" | "verdict";
  icon: IconNode | Piece;
  headline?: string | null;
  text?: string | null;
  extra?: ComponentChildren;
}

/** A sentence, and what can be done about it. */
export interface Scene extends Sentence {
  actions: (Action | false | null | undefined)[];
  /** The actions answer the sentence, and are shown larger than tools. */
  answers?: boolean;
}

/** Sizes of the type, tried in turn until the whole sentence shows. */
const SCALES = [1, 0.93, 0.86, 0.8, 0.74];
/** Below this the words get the badge's room too. */
const BADGE_FROM_SCALE = 0.86;

function fit(card: HTMLElement): void {
  const overflows = () => card.scrollHeight > card.clientHeight;
  for (const scale of SCALES) {
    card.style.setProperty("--fit", String(scale));
    card.toggleAttribute("data-tight", scale < BADGE_FROM_SCALE);
    if (!overflows()) break;
  }
  // Whatever still has to be scrolled must be within a keyboard's reach.
  if (overflows()) card.tabIndex = 0;
  else card.removeAttribute("tabindex");
}

function SentenceCard({ tone, icon, headline, text, extra }: Sentence) {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = card.current;
    if (!element) return;
    const refit = () => fit(element);
    refit();
    document.fonts.ready.then(refit);
    const sizes = new ResizeObserver(refit);
    sizes.observe(element, { box: "border-box" });
    return () => sizes.disconnect();
  }, [headline, text, Boolean(extra)]);
  return (
    <div ref={card} class="sentence" data-tone={tone}>
      <span class="badge">{typeof icon === "string" ? <i data-piece={icon} /> : <Icon shape={icon} />}</span>
      <div class="sentence-words">
        {headline && <p class="headline">{headline}</p>}
        {text && <p class="text">{text}</p>}
        {extra}
      </div>
    </div>
  );
}

export function Desk({ scene }: { scene: Scene }) {
  const row = useRef<HTMLDivElement>(null);
  // When the button that had the focus goes away, the first of the new ones takes it.
  const hadFocus = row.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && !row.current?.contains(document.activeElement)) row.current?.querySelector("button")?.focus();
  });
  // The answers appear under the finger that asked, and a double tap on "Resign" must not be a yes.
  const guard = (event: MouseEvent) => scene.answers && event.detail > 1 && event.stopPropagation();
  return (
    <div class="desk">
      <SentenceCard {...scene} />
      <div ref={row} class={scene.answers ? "actions answers" : "actions tools"} onClickCapture={guard}>
        {scene.actions.map((action) => action && <Button key={action.label} {...action} />)}
      </div>
    </div>
  );
}
