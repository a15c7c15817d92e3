// Bundles the page into dist/: index.html, and content-hashed files in assets/.
// `node build.mjs /chess/` makes a page that is hosted in that folder, with the API at /chess/api/.

import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { indexPage, PAGE_OPTIONS, ROOT } from "./bundling.mjs";

const [basePath = "/"] = process.argv.slice(2);
if (!/^\/([\w-][\w.-]*\/)*$/.test(basePath)) {
  throw new Error(`"${basePath}" is no base path: write it like /chess/, with a slash at each end`);
}

/**
 * esbuild makes a file for each set of sections that share some code, and thirty small files compress badly. If every
 * section seems to need the whole first load, that stays in one piece.
 */
const firstLoadInOnePiece = {
  name: "first-load-in-one-piece",
  setup(bundler) {
    const sections = new Set();
    const app = JSON.stringify(join(ROOT, "src/App.tsx"));
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") sections.add(join(resolveDir, `${path}.tsx`));
    });
    bundler.onLoad({ filter: /\.tsx$/ }, async ({ path }) =>
      sections.has(path) ? { contents: `${await readFile(path, "utf8")}import ${app};`, loader: "tsx" } : undefined,
    );
  },
};

const withoutSectionStyle = {
  name: "without-section-style",
  setup: (bundler) => bundler.onLoad({ filter: /sections\.css$/ }, () => ({ contents: "", loader: "css" })),
};

const dist = join(ROOT, "dist");

await rm(dist, { recursive: true, force: true });
await mkdir(dist);
await build({ ...PAGE_OPTIONS, entryPoints: ["src/sections.css"], outdir: join(dist, "assets") });
const [sectionStyle] = await readdir(join(dist, "assets"));
await build({
  ...PAGE_OPTIONS,
  entryPoints: { page: "src/main.tsx" },
  outdir: join(dist, "assets"),
  chunkNames: "part-[hash]",
  splitting: true,
  plugins: [...PAGE_OPTIONS.plugins, firstLoadInOnePiece, withoutSectionStyle],
  publicPath: `${basePath}assets`,
  define: {
    BASE_PATH: JSON.stringify(basePath),
    IS_OFFLINE_APP: "false",
    SECTION_STYLE: JSON.stringify(`${basePath}assets/${sectionStyle}`),
  },
});
const assets = await readdir(join(dist, "assets"));
await writeFile(join(dist, "index.html"), await indexPage(assets, `${basePath}assets/`));
