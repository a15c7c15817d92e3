// Prints the licences of all that goes into the binary for one platform: its crates and the page's packages.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const cargo = (...words) => execFileSync("cargo", [...words, "--locked"], { encoding: "utf8", maxBuffer: 1 << 28 });
const [platform] = process.argv.slice(2);

function crates() {
  const tree = cargo(
    "tree",
    `--package=${platform.startsWith("wasm32") ? "touchmove-browser" : "touchmove"}`,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
    `--target=${platform}`,
  );
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  return JSON.parse(cargo("metadata", "--format-version=1", `--filter-platform=${platform}`))
    .packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({ name, version, license, folder: dirname(manifest_path) }));
}

function pagePackages() {
  return Object.entries(JSON.parse(readFileSync("web/package-lock.json", "utf8")).packages)
    .filter(([path, { dev }]) => path && !dev && !path.includes("esbuild") && existsSync(join("web", path)))
    .map(([path, { version, license }]) => ({
      name: path.replace("node_modules/", ""),
      version,
      license,
      folder: join("web", path),
    }));
}

// Many packages share one text, so each text stands once, under all their names.
const namesByText = new Map();
for (const { name, version, license, folder } of [...crates(), ...pagePackages()]) {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name),
  );
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  for (const text of texts.length > 0 ? texts : [`Licence: ${license}`]) {
    namesByText.set(text, [...(namesByText.get(text) ?? []), `${name} ${version} (${license})`]);
  }
}
for (const [text, names] of namesByText) {
  console.log(`${"=".repeat(100)}\n${names.join("\n")}\n\n${text}\n`);
}
