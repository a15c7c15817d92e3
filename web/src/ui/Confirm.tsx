import { Trash2 } from "lucide";
import type { Reply } from "../api/client";
import { Dialog } from "./Dialog";
import { Fault } from "./Field";
import { useTask } from "./useTask";

interface ConfirmProps {
  title: string;
  text: string;
  yes: string;
  task(): Promise<Reply<unknown>>;
  onDone(): void;
  onClose(): void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, text, yes, task, onDone, onClose }: ConfirmProps) {
  const { fault, run } = useTask();
  return (
    <Dialog
      title={title}
      onClose={onClose}
      submit={{ icon: Trash2, label: yes, look: "danger", onSubmit: () => run(task, onDone) }}
    >
      <p>{text}</p>
      <Fault text={fault} />
    </Dialog>
  );
}
