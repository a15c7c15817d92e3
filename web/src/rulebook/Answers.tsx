import { PackageOpen } from "lucide";
import { useEffect, useMemo } from "preact/hooks";
import type { Rulebook } from "../api/types";
import { announce } from "../base/announcer";
import { Link } from "../base/router";
import { t } from "../base/words";
import { Diagram } from "../board/Board";
import { Icon } from "../ui/Icon";
import { searchOf } from "./searchable";

/** A screen reader is told of the answer once the typing has stopped. */
const PAUSE_MS = 900;

/** The rules that answer a question, each with the paragraph that does. */
export function Answers({ book, question }: { book: Rulebook; question: string }) {
  const search = useMemo(() => searchOf(book), [book]);
  const found = search(question);
  const [best] = found;
  const said = best ? `${best.entry.title}. ${best.paragraph}` : t("search-nothing");
  useEffect(() => {
    const timer = setTimeout(() => announce(said), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [said, question]);
  if (!best) return <p class="suggestion">{said}</p>;
  return (
    <ul class="rule-answers">
      {found.map(({ entry: { id, address, title, fen, marks }, paragraph }) => (
        <li key={id}>
          <Link to={address} class="card">
            {fen ? (
              <Diagram fen={fen} marks={marks} />
            ) : (
              <span class="emblem">
                <Icon shape={PackageOpen} />
              </span>
            )}
            <span>
              <b>{title}</b> <span>{paragraph}</span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
