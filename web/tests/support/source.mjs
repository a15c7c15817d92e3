import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const SOURCE = fileURLToPath(new URL("../../src/", import.meta.url));

/** The page's code, styles and HTML, each with its path below `SOURCE`. */
export function sourceFiles() {
  const paths = readdirSync(SOURCE, { recursive: true }).filter((path) => /\.(tsx?|m?js|css|html)$/.test(path));
  return paths.map((path) => ({ path: path.replaceAll(sep, "/"), text: readFileSync(SOURCE + path, "utf8") }));
}

/** Imports a TypeScript module of the page, which Node 20 cannot read by itself. */
export async function load(path, basePath = "/") {
  const define = { BASE_PATH: JSON.stringify(basePath), IS_OFFLINE_APP: "false" };
  const options = { bundle: true, format: "esm", write: false, define };
  const { outputFiles } = await build({ ...options, entryPoints: [SOURCE + path] });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
