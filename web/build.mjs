// Bundles the page into dist/: index.html, and content-hashed files in assets/.
// `node build.mjs /chess/` makes a page that is hosted in that folder, with the API at /chess/api/.

import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { indexPage, PAGE_OPTIONS, ROOT } from "./bundling.mjs";

const [basePath = "/"] = process.argv.slice(2);
if (!/^\/([\w-][\w.-]*\/)*$/.test(basePath)) {
  throw new Error(`"${basePath}" is no base path: write it like /chess/, with a slash at each end`);
}

const dist = join(ROOT, "dist");

await rm(dist, { recursive: true, force: true });
await mkdir(dist);
await build({
  ...PAGE_OPTIONS,
  entryPoints: { page: "src/main.tsx" },
  outdir: join(dist, "assets"),
  chunkNames: "part-[hash]",
  splitting: true,
  publicPath: `${basePath}assets`,
  define: { BASE_PATH: JSON.stringify(basePath), IS_OFFLINE_APP: "false" },
});
const assets = await readdir(join(dist, "assets"));
await writeFile(join(dist, "index.html"), await indexPage(assets, `${basePath}assets/`));
