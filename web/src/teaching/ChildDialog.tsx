import { ChartLine, Send } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Person } from "../api/types";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ButtonLink } from "../ui/links";
import { SetWorkDialog, setWorkLabel } from "./SetWorkDialog";

interface ChildProps {
  person: Person;
  /** Of the puzzles that would help them. */
  theme?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** How one child gets on, and what the teacher can do about it. */
export function ChildDialog({ person, theme, onClose, children }: ChildProps) {
  const [isSetting, setSetting] = useState(false);
  if (isSetting) return <SetWorkDialog child={person} theme={theme} onClose={onClose} />;
  return (
    <Dialog title={person.name} onClose={onClose}>
      <div class="stack">
        <Button icon={Send} look="primary" label={setWorkLabel(person.name)} onClick={() => setSetting(true)} />
        <ButtonLink to={pages.playersChess(person.id)} icon={ChartLine} label={t("child-mistakes")} />
      </div>
      {children}
    </Dialog>
  );
}
