import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "../support/visitor.mjs";
import { ask, checkMate, playGames, Started, TOOLS, unpack } from "./program.mjs";

/** The C library of CentOS 7. */
const oldSystem = (processor) => join(TOOLS, "testing", `${processor}-conda-linux-gnu`, "sysroot");
const OLD_LIBRARIES = join(oldSystem("x86_64"), "lib64");
const LAUNCHERS = {
  "linux-x86_64": [join(OLD_LIBRARIES, "ld-linux-x86-64.so.2"), "--library-path", OLD_LIBRARIES],
  "linux-arm64": ["qemu-aarch64", "-cpu", "cortex-a53", "-L", oldSystem("aarch64")],
};
const folders = Object.fromEntries(Object.keys(LAUNCHERS).map((part) => [part, unpack(part)]));

const run = (part, words, input) => {
  const [command, ...rest] = [...LAUNCHERS[part], "./touchmove", ...words];
  return execFileSync(command, rest, { cwd: folders[part], encoding: "utf8", input });
};
const serve = (context, part, ...words) =>
  new Started(context, [...LAUNCHERS[part], "./touchmove", "serve", "--data", "games", ...words], folders[part]);

for (const [part, folder] of Object.entries(folders)) {
  test(`${part} has its manual, and needs nothing newer than glibc 2.17`, () => {
    assert.match(readFileSync(join(folder, "man/touchmove.1"), "utf8"), /^\.TH touchmove/m);
    assert.match(readFileSync(join(folder, "THIRD-PARTY.txt"), "utf8"), /^preact .*^/ms);
    assert.equal(readdirSync(join(folder, "completions")).length, 4);
    const needs = execFileSync("readelf", ["--version-info", join(folder, "touchmove")], { encoding: "utf8" });
    const minors = [...needs.matchAll(/GLIBC_2\.(\d+)/g)].map((match) => Number(match[1]));
    assert.ok(minors.length > 0 && Math.max(...minors) <= 17, `glibc 2.${Math.max(...minors)}`);
  });

  test(`${part} plays on glibc 2.17, and finds the game after it was killed`, async (context) => {
    const first = serve(context, part, "--port", "0");
    const game = await playGames(await first.origin());
    await first.kill();
    await checkMate((await serve(context, part, "--port", "0").origin()) + game);
  });
}

test("the engine searches alike on both processors", () => {
  const search = (part) => run(part, ["uci"], "position startpos moves e2e4\ngo depth 5\n");
  const [intel, arm] = Object.keys(folders).map((part) => search(part).replace(/ (nps|time) \d+/g, ""));
  assert.match(arm, /^info depth 5 .* nodes \d+ .*^bestmove /ms);
  assert.equal(arm, intel);
});

test("tablets can join in every network, also in one that the computer enters later", async (context) => {
  const ip = (words) => execFileSync("ip", words.split(" "));
  ip("link add docker0 type veth peer name wlan0");
  context.after(() => ip("link delete docker0"));
  for (const name of ["docker0", "wlan0"]) ip(`link set ${name} up`);
  ip("address add 172.17.0.1/16 dev docker0");
  const server = serve(context, "linux-x86_64", "--lan");
  const origin = await server.origin();
  await server.says(/room code is \S{9}/);
  const addresses = async () => (await ask("GET", `${origin}/api/options`)).addresses;
  await eventually(addresses, ["http://172.17.0.1:8064"]);
  ip("address add 192.168.1.20/24 dev wlan0");
  await eventually(addresses, ["http://192.168.1.20:8064", "http://172.17.0.1:8064"]);
  assert.equal((await fetch("http://192.168.1.20:8064/api/players")).status, 403);
  await playGames("http://192.168.1.20:8064", /room code is (\S+)/.exec(server.output)[1]);
});
