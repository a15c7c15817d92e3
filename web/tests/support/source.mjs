import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const SOURCE = fileURLToPath(new URL("../../src/", import.meta.url));

/** Imports a TypeScript module of the page, which Node 20 cannot read by itself. */
export async function load(path) {
  const { outputFiles } = await build({ entryPoints: [SOURCE + path], bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
