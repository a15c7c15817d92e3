import { Check, ChevronDown, CircleAlert, Wrench, X } from "lucide";
import type { ComponentChildren } from "preact";
import type { ImportReport } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Button, IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { outcome, sum, toMend } from "./state";

/** A longer list starts folded, so that the games stay in sight. */
const UNFOLDED_NOTES = 5;

/** A scoresheet takes no larger text. */
const MENDABLE_BYTES = 1 << 20;

function MendButton({ file, game }: { file?: File; game: number }) {
  if (!file || file.size > MENDABLE_BYTES) return null;
  const mend = () => {
    toMend.set({ file, game });
    navigate(pages.scoresheet());
  };
  return <Button icon={Wrench} look="primary" label={t("library-mend")} onClick={mend} />;
}

interface NotesProps extends Pick<ReportProps, "files" | "reports"> {
  refused: boolean;
  title: string;
}

function Notes({ files, reports, refused, title }: NotesProps) {
  const notes = reports.flatMap(({ file, notes }, index) =>
    notes.filter((note) => note.refused === refused).map((note) => ({ ...note, file, source: files[index] })),
  );
  if (notes.length === 0) return null;
  return (
    <details open={notes.length <= UNFOLDED_NOTES}>
      <summary>
        {title}
        <Icon shape={ChevronDown} />
      </summary>
      <ul>
        {notes.map(({ file, line, column, game, title, text, mendable, source }, index) => (
          <li key={index} data-refused={refused || undefined}>
            <small>
              {t("library-place", { file, line, column, game })}
              {title && `: ${title}`}
            </small>
            <p>{text}</p>
            {mendable && <MendButton file={source} game={game} />}
          </li>
        ))}
      </ul>
    </details>
  );
}

interface ReportProps {
  /** One for each report. */
  files: File[];
  reports: ImportReport[];
  onClose(): void;
  children?: ComponentChildren;
}

/** What was read, repaired and refused. */
export function Report({ files, reports, onClose, children }: ReportProps) {
  const [headline, ...figures] = outcome(reports);
  const read = sum(reports, "read");
  const omitted = sum(reports, "omitted");
  const stopped = reports.filter(({ error }) => error);
  const isClean = stopped.length === 0 && read > 0 && sum(reports, "refused") === 0;
  return (
    <div class="import-report">
      <div class="sentence" data-tone={isClean ? "verdict" : "check"}>
        <span class="badge">
          <Icon shape={isClean ? Check : CircleAlert} />
        </span>
        <div class="sentence-words">
          <p class="headline">{headline}</p>
          <p class="text">{[read > 0 && t("library-read", { count: read }), ...figures].filter(Boolean).join(" ")}</p>
          {stopped.map(({ file, error }) => (
            <p key={file}>
              <b>{file}:</b> {error}
            </p>
          ))}
        </div>
        <IconButton icon={X} label={t("library-report-close")} onClick={onClose} />
      </div>
      <Notes files={files} reports={reports} refused title={t("library-why-refused")} />
      <Notes files={files} reports={reports} refused={false} title={t("library-what-repaired")} />
      {omitted > 0 && <small>{t("library-omitted", { count: omitted })}</small>}
      {children}
    </div>
  );
}
