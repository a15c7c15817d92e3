import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { oneOf, t } from "../base/words";
import { type Action, Button } from "../ui/Button";
import { Icon, type Shape } from "../ui/Icon";
import { ReadAloud } from "../ui/ReadAloud";
import { fitActions, fitSentence, useFit } from "./fit";
import { RuleLink } from "./RuleLink";

/** What the referee says. */
export interface Sentence {
  tone: "plain" | "check" | "refusal" | "question" | "verdict";
  icon: Shape;
  headline?: string | null;
  text?: string | null;
  /** The id of the rule that explains it. */
  rule?: string | null;
  /** What was refused while a question is open. */
  refusal?: string;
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

/** A question for somebody who cannot see its buttons. */
export function withAnswers(question: string, actions: Scene["actions"]): string {
  const labels = actions.flatMap((action) => (action ? action.label : []));
  return `${question} ${t("your-answers", { answers: oneOf(labels) })}`;
}

function SentenceCard({ tone, icon, headline, text, rule, refusal, extra }: Sentence) {
  const card = useRef<HTMLDivElement>(null);
  useFit(card, fitSentence, [headline, text, refusal, Boolean(extra)]);
  return (
    <div ref={card} class="sentence" data-tone={tone}>
      <span class="badge">
        <Icon shape={icon} />
      </span>
      <div class="sentence-words">
        {headline && <p class="headline">{headline}</p>}
        {text && (
          <p class="text">
            {text}
            {rule && <RuleLink rule={rule} />}
          </p>
        )}
        {refusal && <p class="refusal">{refusal}</p>}
        {extra}
      </div>
      <ReadAloud text={[headline, text, refusal].filter(Boolean).join("\n")} />
    </div>
  );
}

/** When the button that has the focus goes away, the first new one takes it; after a question, the one that asked. */
function useFocusInRow(row: RefObject<HTMLElement | null>, isQuestion: boolean): void {
  const asker = useRef<string | null>(null);
  const focused = row.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    const lost = focused && !row.current?.contains(document.activeElement);
    if (lost) {
      const buttons = [...(row.current?.querySelectorAll("button") ?? [])];
      (buttons.find((button) => !isQuestion && button.textContent === asker.current) ?? buttons[0])?.focus();
    }
    if (!isQuestion) asker.current = null;
    else if (lost) asker.current ??= focused.textContent;
  });
}

export function Desk({ scene }: { scene: Scene }) {
  const actions = scene.actions.filter((action): action is Action => Boolean(action));
  const row = useRef<HTMLDivElement>(null);
  useFocusInRow(row, Boolean(scene.answers));
  useFit(row, fitActions, [actions.map((action) => action.label).join()]);
  return (
    <div class="desk">
      <SentenceCard {...scene} />
      <div ref={row} class={scene.answers ? "actions answers" : "actions tools"}>
        {actions.map((action) => (
          <Button key={action.label} {...action} />
        ))}
      </div>
    </div>
  );
}
