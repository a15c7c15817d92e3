// The rulebook's search, with the real rules and the real words.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { load, SOURCE } from "./support/source.mjs";

const { searchIn } = await load("rulebook/search.ts");

/** Questions as children type them, by the rule that must come first. The labels are model-labelled. */
const QUESTIONS = JSON.parse(readFileSync(new URL("questions.json", import.meta.url), "utf8"));

function rulebookIn(language) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  const files = ["rulebook", "page/rulebook", "page/search"].map(
    (name) =>
      new FluentResource(readFileSync(join(SOURCE, `../../crates/app/src/words/${language}/${name}.ftl`), "utf8")),
  );
  for (const file of files) bundle.addResource(file);
  const say = (pattern) => bundle.formatPattern(pattern, { rules: "fide" });
  const phrase = (key) => say(bundle.getMessage(key).value);
  const rules = files[0].body
    .filter(({ id }) => id.startsWith("rule-"))
    .map(({ id, value, attributes }) => ({
      id: id.slice(5),
      title: say(value),
      paragraphs: say(attributes.text).split("\n"),
    }));
  const box = ["box-contents", "box-pieces", "box-setup"].map((id) => ({
    id,
    title: phrase(id),
    paragraphs: [phrase(`${id}-text`)],
  }));
  const parts = ["fillers", "endings", "synonyms", "asked"];
  const vocabulary = Object.fromEntries(parts.map((part) => [part, phrase(`search-${part}`)]));
  const entries = [...rules, ...box];
  return { entries, vocabulary, search: searchIn(entries, vocabulary) };
}

for (const [language, byRule] of Object.entries(QUESTIONS)) {
  const { entries, vocabulary, search } = rulebookIn(language);
  const first = (question) => search(question)[0]?.entry.id ?? "nothing";

  test(`${language}: a child's question finds its rule first`, () => {
    const missed = Object.entries(byRule).flatMap(([id, questions]) =>
      questions
        .filter((question) => first(question) !== id)
        .map((question) => `${question}: ${first(question)}, not ${id}`),
    );
    assert.deepEqual(missed, []);
  });

  test(`${language}: each rule has words that ask for it, and is found first by its title`, () => {
    const listed = vocabulary.asked.split("\n").map((line) => line.split(":")[0]);
    assert.deepEqual(listed.sort(), entries.map(({ id }) => id).sort());
    assert.deepEqual(
      entries.filter(({ id, title }) => first(title) !== id).map(({ title }) => `${title}: ${first(title)}`),
      [],
    );
  });
}

test("the paragraph that answers is the one that is shown", () => {
  const { search } = rulebookIn("en");
  assert.match(search("can a pawn go backwards")[0].paragraph, /never back/);
  assert.match(search("two queens")[0].paragraph, /you can have two queens/);
});
