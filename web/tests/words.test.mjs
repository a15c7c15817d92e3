import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { FluentResource } from "@fluent/bundle";
import { SOURCE } from "./support/source.mjs";

const code = readdirSync(SOURCE, { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => readFileSync(SOURCE + path, "utf8"))
  .join("\n");

function messagesOf(language) {
  const folder = `${SOURCE}../../src/words/${language}/page/`;
  return readdirSync(folder).flatMap((name) => new FluentResource(readFileSync(folder + name, "utf8")).body);
}

test("every key is written out where it is used", () => {
  assert.deepEqual(code.match(/(?<!function )\bt\(\s*[^"\s].*/g), null);
});

for (const language of ["en", "de"]) {
  test(`${language}/page has each key that the page uses, once, and no other`, () => {
    const used = new Set([...code.matchAll(/\bt\(\s*"([^"]+)"/g)].map((match) => match[1]));
    const defined = messagesOf(language).map((message) => message.id);
    assert.deepEqual(defined.sort(), [...used].sort());
  });
}

test("both languages fill in the same values", () => {
  const variables = (message) => [...new Set(JSON.stringify(message).match(/"var","name":"\w+"/g))].sort();
  const byKey = (language) =>
    Object.fromEntries(messagesOf(language).map((message) => [message.id, variables(message)]));
  assert.equal(byKey("en")["game-title"].length, 2);
  assert.deepEqual(byKey("de"), byKey("en"));
});
