import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ReadAloud } from "../ask/ReadAloud";
import type { Piece } from "../board/placement";
import { RuleLink } from "../rules/RuleLink";
import { type Action, Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { fitActions, fitSentence, useFit } from "./fit";

/** What the referee says. */
export interface Sentence {
  tone: "plain" | "check" | "refusal" | "question" | "verdict";
  icon: IconNode | Piece;
  headline?: string | null;
  text?: string | null;
  /** The id of the rule that explains it. */
  rule?: string | null;
  extra?: ComponentChildren;
}

/** A sentence, and what can be done about it. */
export interface Scene extends Sentence {
  actions: (Action | false | null | undefined)[];
  /** The actions answer the sentence, and are shown larger than tools. */
  answers?: boolean;
  /** What a screen reader is told when the scene comes up, if nothing else tells of it. */
  spoken?: string;
}

function SentenceCard({ tone, icon, headline, text, rule, extra }: Sentence) {
  const card = useRef<HTMLDivElement>(null);
  useFit(card, fitSentence, [headline, text, Boolean(extra)]);
  return (
    <div ref={card} class="sentence" data-tone={tone}>
      <span class="badge">{typeof icon === "string" ? <i data-piece={icon} /> : <Icon shape={icon} />}</span>
      <div class="sentence-words">
        {headline && <p class="headline">{headline}</p>}
        {text && (
          <p class="text">
            {text}
            {rule && <RuleLink rule={rule} />}
          </p>
        )}
        {extra}
      </div>
      <ReadAloud text={[headline, text].filter(Boolean).join("\n")} />
    </div>
  );
}

export function Desk({ scene }: { scene: Scene }) {
  const actions = scene.actions.filter((action): action is Action => Boolean(action));
  const row = useRef<HTMLDivElement>(null);
  // When the button that had the focus goes away, the first of the new ones takes it.
  const hadFocus = row.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && !row.current?.contains(document.activeElement)) row.current?.querySelector("button")?.focus();
  });
  useFit(row, fitActions, [actions.map((action) => action.label).join()]);
  // The answers appear under the finger that asked, and a double tap on "Resign" must not be a yes.
  const guard = (event: MouseEvent) => scene.answers && event.detail > 1 && event.stopPropagation();
  return (
    <div class="desk">
      <SentenceCard {...scene} />
      <div ref={row} class={scene.answers ? "actions answers" : "actions tools"} onClickCapture={guard}>
        {actions.map((action) => (
          <Button key={action.label} {...action} />
        ))}
      </div>
    </div>
  );
}
