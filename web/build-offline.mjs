// `node build-offline.mjs BINDINGS OUT` bundles the offline app from the page and the compiled crate in BINDINGS.
// All files lie in the one folder and name each other by relative addresses, so it can be hosted anywhere.

import { createHash } from "node:crypto";
import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { indexPage, PAGE_OPTIONS, ROOT } from "./bundling.mjs";

const [bindings, out] = process.argv.slice(2).map((path) => resolve(path));
const WORDS = join(ROOT, "../crates/app/src/words");
/** What the worker's script imports as `browser:NAME`. */
const CRATE = {
  bindings: join(bindings, "touchmove.js"),
  wasm: join(bindings, "touchmove.xz"),
  puzzles: join(ROOT, "../crates/coach/src/puzzle/shipped.bin"),
  evaluation: join(ROOT, "../crates/engine/src/eval/network.bin"),
  people: join(ROOT, "../crates/engine/src/levels/people.bin"),
};
const AS_THEY_ARE = ["manifest.json", "icon-192.png", "icon-512.png"];
/** The program sends this as a header. Workers are started from files, and pictures and downloads are blobs. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; media-src data:; " +
  "object-src 'none'; base-uri 'none'; form-action 'self'";
const HEAD = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <title>`;

const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);
const named = async (pattern) => (await readdir(out)).find((name) => pattern.test(name));
const constants = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, it]) => [name, JSON.stringify(it)]));

/** By language and section. */
async function pageWords() {
  const listed = await readFile(join(WORDS, "language.rs"), "utf8");
  const languages = [...listed.matchAll(/^ +\w+: "(\w+)", "(.+?)",/gm)];
  if (languages.length === 0) throw new Error("language.rs lists no language");
  const words = {};
  for (const [, language] of languages) {
    const folder = join(WORDS, language, "page");
    words[language] = { languages: languages.map(([, tag, name]) => `${tag} = ${name}\n`).join("") };
    for (const file of await readdir(folder)) {
      words[language][basename(file, ".ftl")] = await readFile(join(folder, file), "utf8");
    }
  }
  return words;
}

const crate = {
  name: "crate",
  setup(bundler) {
    bundler.onResolve({ filter: /^browser:/ }, ({ path }) => ({ path: CRATE[path.replace("browser:", "")] }));
  },
};

await mkdir(out, { recursive: true });
if ((await readdir(out)).length > 0) throw new Error(`${out} is not empty`);
const script = { ...PAGE_OPTIONS, outdir: out, format: "iife" };
await build({
  ...script,
  entryPoints: { worker: "src/api/worker/main.ts" },
  loader: { ".xz": "file", ".bin": "file" },
  plugins: [crate],
  // The bindings use it only to find the WebAssembly, which they are handed.
  define: { "import.meta.url": "location.href" },
});
// One script, so that no part of it can be missing later.
await build({
  ...PAGE_OPTIONS,
  outdir: out,
  entryPoints: { page: "src/main.tsx" },
  define: constants({
    IS_OFFLINE_APP: true,
    BASE_PATH: "#/",
    WORKER_SCRIPT: await named(/^worker-/),
    PAGE_WORDS: await pageWords(),
  }),
});
for (const name of AS_THEY_ARE) await copyFile(join(ROOT, "src/offline", name), join(out, name));

const names = (await readdir(out)).sort();
const files = {};
for (const name of names) files[name] = `sha256-${sha256(await readFile(join(out, name)), "base64")}`;
const page = (await indexPage(names, "")).replace("<title>", HEAD);
await writeFile(join(out, "index.html"), page);
await build({
  ...script,
  entryPoints: { "service-worker": "src/offline/service-worker.ts" },
  entryNames: "[name]",
  define: constants({ VERSION: sha256(page + JSON.stringify(files), "hex").slice(0, 16), FILES: files, PAGE: page }),
});
