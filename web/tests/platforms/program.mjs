// A program from one of the downloads. scripts/test-platforms runs these tests, in a network of their own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "../support/visitor.mjs";

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "run scripts/test-platforms, which cuts the network");

export const { DOWNLOADS, TOOLS } = process.env;

export function scratchFolder(name = "") {
  const folder = mkdtempSync(join(tmpdir(), `touchmove-${name}`));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Returns the folder that holds the program. Its name has a space and an umlaut, as a person's may. */
export function unpack(part) {
  const name = readdirSync(DOWNLOADS).find((file) => file.includes(`-${part}.`));
  const folder = scratchFolder("für ");
  if (name.endsWith(".zip")) execFileSync("unzip", ["-q", join(DOWNLOADS, name), "-d", folder]);
  else execFileSync("tar", ["-xzf", join(DOWNLOADS, name), "-C", folder, "--strip-components=1"]);
  return folder;
}

/** A process, with all that it has written so far. */
export class Started {
  output = "";

  constructor(context, [command, ...words], cwd) {
    this.child = spawn(command, words, { cwd });
    this.ended = once(this.child, "exit").then(([status]) => status);
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.output += text;
      });
    }
    context.after(() => this.kill());
  }

  says(pattern) {
    return eventually(() => this.output, pattern);
  }

  async origin() {
    const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/;
    await this.says(address);
    return address.exec(this.output)[0];
  }

  kill() {
    this.child.kill("SIGKILL");
    return this.ended;
  }
}

export async function ask(method, address, { body, token } = {}) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const answer = await fetch(address, { method, headers, body: JSON.stringify(body) });
  const text = await answer.text();
  assert.ok(answer.ok, text);
  return JSON.parse(text);
}

/** Plays to checkmate at a server, has its computer answer a move, and returns the path of the first game. */
export async function playGames(origin, roomCode) {
  const at = (path) => origin + path + (roomCode ? `?code=${roomCode}` : "");
  const begin = async (body) => {
    const { id, seats } = await ask("POST", at("/api/games"), { body });
    const path = `/api/games/${id}`;
    const step = (step, ply) =>
      ask("POST", at(`${path}/steps`), { body: { ply, step }, token: ply % 2 ? seats.black : seats.white });
    return { path, step };
  };
  assert.match(await (await fetch(origin)).text(), /<div id="page">/);
  const mate = await begin({ white: "Jörg", black: "Zoë" });
  for (const [ply, move] of ["f3", "e5", "g4", "Qh4"].entries()) await mate.step(move, ply);
  await checkMate(at(mate.path));
  const against = await begin({ computer: { side: "black", level: 3 } });
  await against.step("e4", 0);
  await eventually(async () => (await ask("GET", at(against.path))).moves.length, 2);
  return mate.path;
}

export async function checkMate(address) {
  assert.equal((await ask("GET", address)).status, "Checkmate! Zoë wins.");
}
