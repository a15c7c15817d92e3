import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { FluentResource } from "@fluent/bundle";
import { build } from "esbuild";
import { SOURCE, sourceFiles } from "./support/source.mjs";

const WORDS = join(SOURCE, "../../crates/app/src/words");
/** A language is a folder with words for the page. */
const LANGUAGES = readdirSync(WORDS).filter((name) => existsSync(join(WORDS, name, "page")));
const TRANSLATIONS = LANGUAGES.filter((language) => language !== "en");
const sources = sourceFiles().filter(({ path }) => /\.tsx?$/.test(path));
const code = sources.map(({ text }) => text).join("\n");

const keysIn = (text) => [...new Set([...text.matchAll(/\bt\d*\(\s*"([^"]+)"/g)].map((match) => match[1]))];
const messagesIn = (file) => new FluentResource(readFileSync(join(WORDS, file), "utf8")).body;

function messagesOf(folder) {
  const files = readdirSync(join(WORDS, folder)).filter((name) => name.endsWith(".ftl"));
  return files.flatMap((name) => messagesIn(`${folder}/${name}`));
}

test("every key is written out where it is used", () => {
  assert.deepEqual(code.match(/(?<!function )\bt\(\s*[^"\s].*/g), null);
});

for (const folder of LANGUAGES.map((language) => `${language}/page`)) {
  test(`${folder} has each key that the page uses, once, and no other`, () => {
    const defined = messagesOf(folder).map((message) => message.id);
    assert.deepEqual(defined.sort(), keysIn(code).sort());
  });
}

/** The keys in the code that is fetched together with this file. */
async function keysFetchedWith(entry) {
  const later = {
    name: "later",
    setup: (bundler) =>
      bundler.onResolve({ filter: /./ }, ({ kind, path }) =>
        kind === "dynamic-import" || /\.(css|mp4|webm)$/.test(path) ? { external: true } : undefined,
      ),
  };
  const options = { bundle: true, format: "esm", packages: "external", write: false, plugins: [later] };
  return keysIn((await build({ ...options, entryPoints: [entry] })).outputFiles[0].text);
}

test("each part of the page fetches all the words that it uses", async () => {
  const parts = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/^.*\bimport\("([^"]+)"\).*$/gm)].map(([line, target]) => ({
      entry: join(SOURCE, dirname(path), target),
      sections: /(?:\[|loadSectionWords\()("[\w", ]+")/.exec(line)?.[1].match(/\w+/g) ?? [],
    })),
  );
  assert.ok(parts.length > 0);
  for (const { entry, sections } of [{ entry: `${SOURCE}main.tsx`, sections: [] }, ...parts]) {
    const fetched = ["page", ...sections].flatMap((name) => messagesIn(`en/page/${name}.ftl`).map(({ id }) => id));
    const used = await keysFetchedWith(entry);
    assert.ok(used.length > 0, entry);
    assert.deepEqual({ entry, missing: used.filter((key) => !fetched.includes(key)) }, { entry, missing: [] });
  }
});

test("all languages fill in the same values", () => {
  const variables = (message) => [...new Set(JSON.stringify(message).match(/"var","name":"\w+"/g))].sort();
  const byKey = (folder) => Object.fromEntries(messagesOf(folder).map((message) => [message.id, variables(message)]));
  assert.equal(byKey("en/page")["game-title"].length, 2);
  assert.ok(TRANSLATIONS.includes("de"));
  for (const language of TRANSLATIONS) assert.deepEqual(byKey(`${language}/page`), byKey("en/page"));
});

test("no translated sentence, of the page or the program, is still the English one", () => {
  const sentences = (language) =>
    [language, `${language}/page`].flatMap((folder) =>
      JSON.stringify(messagesOf(folder)).match(/\p{Lu}\p{Ll}*( \p{Ll}+){2,}/gu),
    );
  const english = new Set(sentences("en"));
  assert.ok(english.has("Type a move or a question"));
  assert.deepEqual(
    TRANSLATIONS.flatMap(sentences).filter((sentence) => english.has(sentence)),
    [],
  );
});
