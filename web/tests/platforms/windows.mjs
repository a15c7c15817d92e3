// The Windows build, under Wine.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../support/visitor.mjs";
import { ask, checkMate, playGames, Started, scratchFolder, TOOLS, unpack } from "./program.mjs";

const folder = unpack("windows-x86_64");
const desk = scratchFolder();
const OPENED = join(desk, "opened");
/** Wine 8 lacks this library of Windows 10, from which Rust takes random numbers. It is never shipped. */
const RANDOM_LIBRARY = `#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return SystemFunction036(bytes, count); }`;

Object.assign(process.env, {
  WINEPREFIX: join(TOOLS, "wine"),
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
  LC_ALL: "C.UTF-8",
  TERM: "xterm",
});
delete process.env.SSH_CONNECTION;
delete process.env.NO_COLOR;

const run = (...words) =>
  execFileSync("wine", ["touchmove.exe", ...words], { cwd: folder, encoding: "utf8", stdio: "pipe" });
const serve = (context, ...words) => new Started(context, ["wine", "touchmove.exe", "serve", ...words], folder);
/** It gets a console that no other process shares, as from Explorer. As on Windows, the browser outlives that. */
const doubleClick = (context, words = "") =>
  new Started(
    context,
    ["script", "-qefc", `trap "" HUP; stty cols 200 rows 50; exec wine touchmove.exe ${words}`, "/dev/null"],
    folder,
  );
/** Wine draws a console with escape codes, also for spaces. */
const shows = (window, text) => window.says(new RegExp(text.replaceAll(" ", "(?:\\s|\\x1b\\[[\\d;?]*\\w)+")));

async function openedLink() {
  await eventually(() => (existsSync(OPENED) ? readFileSync(OPENED, "utf8") : ""), /\n/);
  const link = readFileSync(OPENED, "utf8").trim();
  rmSync(OPENED);
  return link;
}

before(() => {
  const quietly = (command, ...words) => execFileSync(command, words, { stdio: "ignore" });
  quietly("mkdir", "-p", process.env.WINEPREFIX);
  // Wine's services start once, and inherit no pipe that a test would wait for.
  quietly("wineserver", "--persistent");
  quietly("wine", "wineboot");
  const library = join(process.env.WINEPREFIX, "drive_c/windows/system32/bcryptprimitives.dll");
  if (!existsSync(library)) {
    execFileSync("x86_64-w64-mingw32-gcc", ["-shared", "-xc", "-", "-o", library], { input: RANDOM_LIBRARY });
  }
  const browser = join(desk, "browser");
  writeFileSync(browser, `#!/bin/sh\necho "$1" > "${OPENED}"\n`, { mode: 0o700 });
  quietly("wine", "reg", "add", "HKCU\\Software\\Wine\\WineBrowser", "/f", "/v", "Browsers", "/d", browser);
});

after(() => execFileSync("wineserver", ["--kill"]));

test("it has an icon, and needs no library of the compiler", () => {
  const tool = (name, ...words) =>
    execFileSync(`x86_64-w64-mingw32-${name}`, words, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok(tool("windres", "-i", "touchmove.exe").includes("Type: group icon"));
  const libraries = tool("objdump", "-p", "touchmove.exe").match(/(?<=DLL Name: ).*/g);
  assert.ok(libraries.length > 0 && !libraries.some((name) => name.startsWith("lib")), `${libraries}`);
});

test("a game survives a kill, and its backup is restored", async (context) => {
  const first = serve(context, "--port", "0", "--data", "Spiele für Jörg");
  const game = await playGames(await first.origin());
  assert.match(run("backup", "Sicherung für Jörg.db", "--data", "Spiele für Jörg"), /^2 games are saved/);
  await first.kill();
  assert.match(run("restore", "Sicherung für Jörg.db", "--data", "restored"), /^2 games are back/);
  for (const data of ["Spiele für Jörg", "restored"]) {
    await checkMate((await serve(context, "--port", "0", "--data", data).origin()) + game);
  }
});

test("a file pattern names all its files, and -o writes UTF-8", () => {
  writeFileSync(join(folder, "a.pgn"), '[White "Jörg"]\r\n\r\n1. e4 *\r\n');
  writeFileSync(join(folder, "b.PGN"), "1. d4 *\r\n");
  run("pgn", "*.pgn", "-o", "clean.txt");
  assert.match(readFileSync(join(folder, "clean.txt"), "utf8"), /^\[Event.*Jörg.*1\. e4.*1\. d4/s);
});

test("a double click opens the page, though the usual port is taken, and a second opens the same", async (context) => {
  const otherProgram = createServer((socket) => socket.destroy()).listen(8064, "0.0.0.0");
  context.after(() => otherProgram.close());
  await once(otherProgram, "listening");
  const first = doubleClick(context, "--data clicked");
  assert.equal(await first.origin(), "http://127.0.0.1:8065");
  const link = await openedLink();
  assert.match(link, /^http:\/\/127\.0\.0\.1:8065\/host\/\w{26}$/);

  assert.equal(await doubleClick(context, "--data clicked").ended, 0);
  assert.equal(await openedLink(), link);
  assert.throws(() => run("serve", "--port", "8065", "--data", "other"), /Port 8065 is taken/);

  first.child.stdin.write("\x03");
  await first.ended;
  await eventually(
    () => readdirSync(join(folder, "clicked")).sort(),
    ["serving.lock", "touchmove.db", "touchmove.spare"],
  );
});

test("an error stays on screen until Enter is pressed", async (context) => {
  const window = doubleClick(context, "--data README.md");
  await shows(window, "Press Enter to close");
  assert.equal(await Promise.race([window.ended, sleep(500, "open")]), "open");
  window.child.stdin.write("\r");
  assert.equal(await window.ended, 1);
});

test("tablets can be let in, shut out and let in again", async (context) => {
  const origin = await serve(context, "--port", "0", "--data", "club", "--lan-address", "127.0.0.2").origin();
  const token = run("host-link", "--data", "club").trim().split("/").at(-1);
  const turn = (on) => ask("PUT", `${origin}/api/tablets`, { token, body: { may_join: on } });
  const { chosen } = await turn(true);
  const game = await playGames(chosen);
  await turn(false);
  await assert.rejects(fetch(chosen));
  await turn(true);
  await checkMate(chosen + game);
});
