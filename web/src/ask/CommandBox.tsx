import { CornerDownLeft, Keyboard, X } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { request } from "../api/client";
import type { BoardAnswer, BoardQuestion, Marks } from "../api/types";
import { announce } from "../base/announcer";
import { BOARD, crossTo } from "../base/focus";
import { endpoints } from "../base/routes";
import { language, t } from "../base/words";
import { type Action, IconButton } from "../ui/Button";
import { ReadAloud } from "../ui/ReadAloud";

/** Case, spaces and punctuation do not count: "takeback" names "Take back". */
const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The desk's button that a typed text names. A name may be typed up to its comma or bracket, as in "Yes, resign". */
function namedButton(typed: string, box: Element | null): HTMLElement | undefined {
  const buttons = box?.parentElement?.querySelectorAll<HTMLElement>(".desk .actions button") ?? [];
  const names = ({ textContent: name }: HTMLElement) => [name, name.replace(/[,(].*/, "")].map(bare);
  return bare(typed) ? [...buttons].find((button) => names(button).includes(bare(typed))) : undefined;
}

const BOX_ID = "command-box";
/** One word with a digit in it is never a question, so a move need not wait for the server to say so. */
const PLAINLY_A_MOVE = /^\w*\d\w*$/;

interface CommandBoxProps {
  about: Omit<BoardQuestion, "text">;
  /** An answer covers the desk until `about` changes, or this does: pass what the desk says. */
  news?: unknown;
  /** Gets all that is no question, and tells whether it was taken. */
  onMove?(text: string): Promise<boolean>;
  /** For a box that takes something else than moves. */
  wording?: { label: string; example: string };
  /** Gets the marks of the answer that is shown. */
  onMarks?(marks: Marks | null): void;
}

interface Answer {
  text: string;
  marks?: Marks;
}

/** For a menu, since the box shows only while it is used. */
export function commandAction(closeMenu?: () => void): Action {
  function onClick() {
    closeMenu?.();
    // A dialog hands the focus back as it closes, and that must come first.
    queueMicrotask(() => document.getElementById(BOX_ID)?.focus());
  }
  return { icon: Keyboard, label: t("command-short"), onClick };
}

function AnswerCard({ text, onClose }: { text: string; onClose(): void }) {
  return (
    <div class="told">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long answer scrolls, which a keyboard must be able to do */}
      <section tabIndex={0} aria-label={t("command-answer")}>
        {text}
      </section>
      <div>
        <IconButton icon={X} label={t("close")} onClick={onClose} />
        <ReadAloud text={text} />
      </div>
    </div>
  );
}

/** Takes typed moves, questions about the board, and the names of the buttons on the desk. */
export function CommandBox({ about, news, onMove, wording, onMarks }: CommandBoxProps) {
  const [text, setText] = useState("");
  const [inUse, setInUse] = useState(false);
  const [answer, setAnswer] = useState<(Answer & { subject: string }) | null>(null);
  const box = useRef<HTMLInputElement>(null);
  const subject = JSON.stringify([about, news, language.get()]);
  const shown = answer?.subject === subject ? answer : null;
  useLayoutEffect(() => onMarks?.(shown?.marks ?? null), [shown]);
  // The box and its answer lie over the desk, and make way when the focus goes there.
  useLayoutEffect(() => {
    const makeWay = ({ target }: FocusEvent) => {
      if (!(target instanceof Element)) return;
      if (target.closest(".desk")) setAnswer(null);
      if (target.closest(".desk .tools")) setInUse(false);
    };
    addEventListener("focusin", makeWay);
    return () => removeEventListener("focusin", makeWay);
  }, []);

  function tell(told: Answer) {
    setAnswer({ ...told, subject });
    announce(told.text);
  }

  async function take(typed: string): Promise<boolean> {
    setAnswer(null);
    if (onMove && PLAINLY_A_MOVE.test(typed)) return onMove(typed);
    const button = namedButton(typed, box.current?.form ?? null);
    if (button) {
      if (button.ariaDisabled === "true") tell({ text: t("command-not-now") });
      else button.click();
      return true;
    }
    const reply = await request<BoardAnswer>("POST", endpoints.questions(), { body: { ...about, text: typed } });
    const told = reply.ok ? reply.value.told : { text: reply.failure.error };
    if (!told && onMove) return onMove(typed);
    tell(told ?? { text: t("command-no-question") });
    return reply.ok && told !== null;
  }

  async function send(event?: Event) {
    event?.preventDefault();
    const typed = text.trim();
    if (!typed) return;
    setText("");
    // What was refused comes back selected: to be mended, or typed over.
    if ((await take(typed)) || box.current?.value) return;
    setText(typed);
    queueMicrotask(() => box.current?.select());
  }

  function closeAnswer() {
    setAnswer(null);
    box.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Escape") return;
    event.preventDefault();
    setAnswer(null);
    setInUse(false);
    crossTo(BOARD, box.current);
  }

  function putAway() {
    setAnswer(null);
    setInUse(false);
    document.querySelector("h1")?.focus();
  }

  return (
    <form
      class="typed"
      data-in-use={inUse || undefined}
      onSubmit={send}
      onInput={() => setInUse(true)}
      onPointerDown={() => setInUse(true)}
      onKeyDown={onKeyDown}
    >
      <input
        ref={box}
        id={BOX_ID}
        type="text"
        aria-label={wording?.label ?? (onMove ? t("command") : t("command-question"))}
        placeholder={wording?.example ?? (onMove ? t("command-example") : t("command-question-example"))}
        aria-description={t("command-explained")}
        value={text}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <IconButton icon={CornerDownLeft} label={t("command-send")} onClick={send} />
      {shown && <AnswerCard text={shown.text} onClose={closeAnswer} />}
      <IconButton icon={X} label={t("command-hide")} onClick={putAway} />
    </form>
  );
}
