import { Check, ChevronDown, CircleAlert, X } from "lucide";
import type { ComponentChildren } from "preact";
import type { ImportReport } from "../api/types";
import { t } from "../base/words";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { outcome, sum } from "./state";

/** A longer list starts folded, so that the games stay in sight. */
const UNFOLDED_NOTES = 5;

function Notes({ reports, refused, title }: { reports: ImportReport[]; refused: boolean; title: string }) {
  const notes = reports.flatMap(({ file, notes }) =>
    notes.filter((note) => note.refused === refused).map((note) => ({ ...note, file })),
  );
  if (notes.length === 0) return null;
  return (
    <details open={notes.length <= UNFOLDED_NOTES}>
      <summary>
        {title}
        <Icon shape={ChevronDown} />
      </summary>
      <ul>
        {notes.map(({ file, line, column, game, title, text }, index) => (
          <li key={index} data-refused={refused || undefined}>
            <small>
              {t("library-place", { file, line, column, game })}
              {title && `: ${title}`}
            </small>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </details>
  );
}

interface ReportProps {
  reports: ImportReport[];
  onClose(): void;
  children?: ComponentChildren;
}

/** What was read, repaired and refused. */
export function Report({ reports, onClose, children }: ReportProps) {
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
      <Notes reports={reports} refused title={t("library-why-refused")} />
      <Notes reports={reports} refused={false} title={t("library-what-repaired")} />
      {omitted > 0 && <small>{t("library-omitted", { count: omitted })}</small>}
      {children}
    </div>
  );
}
