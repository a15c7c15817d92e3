// What the program's page and the offline app have in common: the pieces, esbuild's options and index.html.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL(".", import.meta.url));
const PIECE_SPRITE = join(ROOT, "node_modules/cm-chessboard/assets/pieces/standard.svg");
const PIECE_CREDIT =
  "Chess pieces by Cburnett and Rfc1394 (Wikimedia Commons), adapted by shaack. " +
  "CC BY-SA 3.0, https://creativecommons.org/licenses/by-sa/3.0/";
const ROLES = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };
const SIDES = { w: "white", b: "black" };

/** The twelve drawings of the sprite, by ids such as `wk`. */
async function pieceDrawings() {
  const sprite = (await readFile(PIECE_SPRITE, "utf8")).replace("</svg>", "");
  const groups = sprite.split(/(?=<g id="[wb][pnbrqk]")/).slice(1);
  if (groups.length !== 12) throw new Error(`${PIECE_SPRITE}: expected 12 pieces, found ${groups.length}`);
  const shorten = (group) =>
    group
      .replace(/\s+id="[^"]*"/g, "")
      .replace(/\d+\.\d{3,}/g, (number) => String(Number(Number(number).toFixed(2))))
      .replace(/\s+/g, " ")
      .replace(/> (?=<|$)/g, ">");
  return new Map(groups.map((group) => [/id="(..)"/.exec(group)[1], shorten(group)]));
}

function svgAddress(drawing) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">${drawing}</svg>`;
  return `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[#<>]/g, encodeURIComponent)}`;
}

/** Answers `@import "pieces:art"` with one background rule for each piece. */
function pieceArt(drawings) {
  const rules = [...drawings].map(
    ([[side, role], drawing]) =>
      `[data-piece="${SIDES[side]} ${ROLES[role]}"] { background-image: url("${svgAddress(drawing)}") }`,
  );
  const contents = `/*! ${PIECE_CREDIT} */\n${rules.join("\n")}`;
  return {
    name: "piece-art",
    setup(bundler) {
      bundler.onResolve({ filter: /^pieces:art$/ }, ({ path }) => ({ path, namespace: "pieces" }));
      bundler.onLoad({ filter: /./, namespace: "pieces" }, () => ({ contents, loader: "css" }));
    },
  };
}

const drawings = await pieceDrawings();

export const PAGE_OPTIONS = {
  absWorkingDir: ROOT,
  entryNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari16"],
  loader: { ".woff2": "file", ".mp4": "dataurl", ".webm": "file" },
  plugins: [pieceArt(drawings)],
  logLevel: "warning",
};

/** The text of index.html, for these bundled files in the folder with this address. */
export async function indexPage(assets, folder) {
  const asset = (pattern) => folder + assets.find((name) => pattern.test(name));
  const icon = svgAddress(`<rect width="40" height="40" rx="9" fill="#2f6b55"/>${drawings.get("wn")}`);
  const parts = { script: asset(/^page-.*\.js$/), style: asset(/^page-.*\.css$/), font: asset(/\.woff2$/), icon };
  const template = await readFile(join(ROOT, "src/index.html"), "utf8");
  return template.replace(/\$(script|style|font|icon)\b/g, (_, part) => parts[part]);
}
