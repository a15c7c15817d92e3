import { type IconNode, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { DialogAnnouncer } from "../base/announcer";
import { t } from "../base/words";
import { IconButton } from "./Button";
import { Icon } from "./Icon";

interface DialogProps {
  title: string;
  onClose(): void;
  /** The main button, which stays in view below the content. */
  submit?: { icon: IconNode; label: string; look?: "danger"; onSubmit(): void };
  children: ComponentChildren;
}

/** Open for as long as it is rendered: a sheet from the bottom on a phone, a card in the middle elsewhere. */
export function Dialog({ title, onClose, submit, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Or the focus would rest on "Close", and a stray Enter would dismiss the question.
    element?.focus();
    // Closing hands the focus back to the button that opened it.
    return () => {
      // One dialog may make way for the next, and that is no reason to report a close.
      dialog.current = null;
      element?.close();
    };
  }, []);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    submit?.onSubmit();
  };
  const closeOnBackdrop = (event: Event) => {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={dialog}
      tabIndex={-1}
      aria-labelledby={titleId}
      onClose={() => dialog.current && onClose()}
      onMouseDown={closeOnBackdrop}
    >
      <form onSubmit={onSubmit}>
        <div class="dialog-title">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={X} label={t("close")} onClick={onClose} />
        </div>
        <div class="dialog-content">{children}</div>
        {submit && (
          <button type="submit" class="button" data-look={submit.look ?? "primary"}>
            <Icon shape={submit.icon} />
            {submit.label}
          </button>
        )}
      </form>
      <DialogAnnouncer />
    </dialog>
  );
}
