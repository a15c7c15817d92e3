import { CornerDownLeft, X } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../shell/words";
import { IconButton } from "../ui/Button";

interface TypedMoveProps {
  /** A large screen always shows the box; a small one only when it was asked for. */
  asked: boolean;
  onClose(): void;
  /** Tells whether the move was played. */
  onMove(text: string): Promise<boolean>;
}

export function TypedMove({ asked, onClose, onMove }: TypedMoveProps) {
  const [text, setText] = useState("");
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (asked) box.current?.focus();
  }, [asked]);

  async function send(event?: Event) {
    event?.preventDefault();
    const typed = text.trim();
    if (!typed) return;
    setText("");
    // A refused move comes back selected: to be mended, or typed over.
    if ((await onMove(typed)) || box.current?.value) return;
    setText(typed);
    queueMicrotask(() => box.current?.select());
  }

  return (
    <form class="typed" data-asked={asked || undefined} onSubmit={send}>
      <input
        ref={box}
        type="text"
        aria-label={t("type-move")}
        placeholder={t("type-move-example")}
        value={text}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <IconButton icon={CornerDownLeft} label={t("type-move-send")} onClick={send} />
      <IconButton icon={X} label={t("close")} onClick={onClose} />
    </form>
  );
}
