import { BookOpen, ChevronDown, ChevronLeft, ChevronRight, Printer } from "lucide";
import { useState } from "preact/hooks";
import type { Rulebook, RuleText } from "../api/types";
import { Link } from "../base/router";
import { type Place, pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { Diagram } from "../board/Board";
import { RulesChoice } from "../new-game/choices";
import { useOptions } from "../people/room";
import { Sheet } from "../shell/Sheet";
import { Button } from "../ui/Button";
import { Fault, Field } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { Answers } from "./Answers";
import { chosenRules, onScreen, useRulebook } from "./book";
import { Leaflet } from "./Leaflet";
import { RuleView } from "./RuleView";

const QUESTION_LIMIT = 200;

async function printLeaflet() {
  await Promise.allSettled([...document.querySelectorAll<HTMLImageElement>(".leaflet img")].map((img) => img.decode()));
  print();
}

function Tile({ rule: { id, title, fen, marks } }: { rule: RuleText }) {
  return (
    <li>
      <Link to={pages.rule(id)} class="rule-tile">
        <Diagram fen={fen} marks={marks} />
        <b>{title}</b>
      </Link>
    </li>
  );
}

/** The question stays with the history's entry, so Back from a rule leads to the other answers. */
function Search({ book }: { book: Rulebook }) {
  const [question, setQuestion] = useState<string>(history.state?.question ?? "");
  const keep = () => history.replaceState({ ...history.state, question }, "");
  return (
    <search class="stack rule-search" onClickCapture={keep}>
      <Field
        label={t("search-label")}
        placeholder={t("search-example")}
        maxLength={QUESTION_LIMIT}
        value={question}
        onChange={setQuestion}
      />
      {question.trim() && <Answers book={book} question={question} />}
    </search>
  );
}

function Contents({ book }: { book: Rulebook }) {
  const options = useOptions();
  const rules = useStore(chosenRules);
  const ruleSet = options?.rule_sets.find((set) => set.rules === book.rules)?.label;
  return (
    <>
      <div class="rule-contents">
        <Search book={book} />
        <div class="rule-intro">
          <p>{t("rulebook-intro")}</p>
          <Button icon={Printer} label={t("rulebook-print")} onClick={printLeaflet} />
          {options && ruleSet && (
            <details>
              <summary>
                {t("rulebook-rule-set", { rules: ruleSet })}
                <Icon shape={ChevronDown} />
              </summary>
              <RulesChoice options={options} value={rules} onChange={chosenRules.set} />
            </details>
          )}
        </div>
        {book.chapters.map((chapter) => (
          <section key={chapter.title} class="shelf">
            <h2>{chapter.title}</h2>
            <ul class="rule-tiles">
              {chapter.rules.map((rule) => rule.on_screen && <Tile key={rule.id} rule={rule} />)}
            </ul>
          </section>
        ))}
      </div>
      <Leaflet book={book} ruleSet={ruleSet} />
    </>
  );
}

function Neighbours({ before, after }: { before?: RuleText; after?: RuleText }) {
  return (
    <nav class="rule-neighbours" aria-label={t("rulebook-neighbours")}>
      {before && (
        <Link to={pages.rule(before.id)} class="button" label={t("rulebook-previous", { title: before.title })}>
          <Icon shape={ChevronLeft} />
          {before.title}
        </Link>
      )}
      {after && (
        <Link to={pages.rule(after.id)} class="button onward" label={t("rulebook-next", { title: after.title })}>
          {after.title}
          <Icon shape={ChevronRight} />
        </Link>
      )}
    </nav>
  );
}

export default function RulebookSection({ id }: Place) {
  const reply = useRulebook(useStore(chosenRules));
  const book = reply?.ok ? reply.value : null;
  const all = book ? onScreen(book) : [];
  const at = all.findIndex((rule) => rule.id === id);
  const rule = all[at];
  const unknownRule = book && id && !rule ? t("rulebook-no-rule") : null;
  const toContents = (
    <Link to={pages.rulebook()} class="button rule-all" label={t("rulebook-contents")}>
      <Icon shape={BookOpen} />
      <span>{t("rulebook-contents")}</span>
    </Link>
  );
  return (
    <Sheet title={rule?.title ?? t("rulebook-title")} corner={rule && toContents}>
      <Fault text={reply && !reply.ok ? reply.failure.error : unknownRule} />
      {book && !rule && <Contents book={book} />}
      {book && rule && (
        <>
          <RuleView rule={rule} rules={book.rules} />
          <Neighbours before={all[at - 1]} after={all[at + 1]} />
        </>
      )}
    </Sheet>
  );
}
