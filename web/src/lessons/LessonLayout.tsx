import { Check, Printer } from "lucide";
import type { ComponentChildren } from "preact";
import type { LessonStage } from "../api/types";
import { commandAction } from "../ask/CommandBox";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Menu } from "../shell/Menu";
import { Stage } from "../stage/Stage";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { IconLink } from "../ui/links";
import { ReadAloudToggle } from "../ui/ReadAloud";
import { PathLink, Stars } from "./parts";

export function Steps({ stage, index, onGo }: { stage: LessonStage; index: number; onGo(index: number): void }) {
  return (
    <nav class="steps" aria-label={t("learn-exercises")}>
      {stage.card.earned.map((count, other) => (
        <button
          key={other}
          type="button"
          aria-label={t("learn-exercise-button", { number: other + 1, count })}
          aria-current={other === index ? "step" : undefined}
          data-solved={count > 0 || undefined}
          onClick={() => onGo(other)}
        >
          <b>{count > 0 ? <Icon shape={Check} /> : other + 1}</b>
          {count > 0 && <Stars count={count} />}
        </button>
      ))}
    </nav>
  );
}

interface LayoutProps {
  title: string;
  /** Whether the squares' names are known by now. Until then they show only while `words` name a square. */
  hasCoordinates: boolean;
  words?: string | null;
  /** The id of a stage whose worksheet is offered. */
  worksheet?: string;
  canType?: boolean;
  steps: ComponentChildren;
  board: ComponentChildren;
  near?: ComponentChildren;
  children: ComponentChildren;
}

/** The screen of an example, an exercise or an exam's question. The children are its desk. */
export function LessonLayout(props: LayoutProps) {
  const { title, hasCoordinates, words, worksheet, canType, steps, board, near, children } = props;
  const isPlain = !hasCoordinates && !/[a-h][1-8]/.test(words ?? "");
  const menu = (
    <>
      {worksheet && <IconLink to={pages.worksheet(worksheet)} icon={Printer} label={t("sheet-title")} />}
      <ReadAloudToggle />
      <Menu>{(close) => canType && <Button {...commandAction(close)} />}</Menu>
    </>
  );
  return (
    <Stage
      kind="lesson"
      {...{ title, menu, near }}
      back={<PathLink />}
      far={steps}
      board={
        <div class="lesson-board" data-plain={isPlain || undefined}>
          {board}
        </div>
      }
      desk={children}
    />
  );
}
