import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { BINARY } from "./support/server.mjs";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const files = readdirSync(join(ROOT, "docs"), { recursive: true })
  .filter((name) => name.includes("."))
  .map((name) => join("docs", name));
const frontPages = readdirSync(join(ROOT, "crates")).map((name) => join("crates", name, "README.md"));
const pages = ["README.md", "CHANGELOG.md", ...frontPages, ...files].filter(
  (path) => path.endsWith(".md") && existsSync(join(ROOT, path)),
);

const prose = (page) => read(page).replace(/^```.*?^```/gms, "");
const anchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const links = pages.flatMap((page) =>
  found(prose(page), /\]\((?!https:)([^)]+)\)/g).map((link) => {
    const [path, fragment] = link.split("#");
    return { page, link, fragment, target: path ? join(dirname(page), path) : page };
  }),
);

test("every link leads to a file, and to a heading in it", () => {
  const leadsThere = ({ target, fragment }) =>
    existsSync(join(ROOT, target)) &&
    (!fragment ||
      found(prose(target), /^#+ (.+)/gm)
        .map(anchor)
        .includes(fragment));
  assert.deepEqual(
    links.filter((link) => !leadsThere(link)),
    [],
  );
});

test("every page and picture has a link to it", () => {
  assert.deepEqual(
    files.filter((file) => !links.some(({ target }) => target === file)),
    [],
  );
});

test("the reference has every command, with every option of its help", () => {
  const [general, ...sections] = read("docs/reference/commands.md").split("\n## ");
  const help = (...words) => execFileSync(BINARY, [...words, "--help"], { encoding: "utf8" });
  const commandsIn = (text) => found(/^Commands:.*?\n\n/ms.exec(text)?.[0] ?? "", /^ {2}(?!help)([a-z-]+)/gm);
  const missing = commandsIn(help()).flatMap((command) => {
    const section = sections.find((text) => text.startsWith(`${command}\n`));
    if (!section) return [command];
    const own = help(command);
    const all = [own, ...commandsIn(own).map((task) => help(command, task))].join("\n");
    const named = found(general + section, /(--[\w-]+)/g);
    const options = found(all, /^ {2}(?:-\w,| {3}) (--[\w-]+)/gm);
    assert.ok(options.includes("--help"));
    return options.filter((option) => !named.includes(option)).map((option) => `${command} ${option}`);
  });
  assert.deepEqual(missing, []);
});
