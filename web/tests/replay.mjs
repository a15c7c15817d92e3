// Plays the first three games of a PGN file through the page, by tap and by drag in turn, and checks the last
// position against that of `touchmove judge`. Usage: node tests/replay.mjs GAMES.pgn

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { launchBrowser, newPage } from "./support/browser.mjs";
import { BINARY, Server } from "./support/server.mjs";
import { Visitor } from "./support/visitor.mjs";

const GAMES = 3;

/** The moves of each game, for a file with no variations. */
function gamesOf(pgn) {
  const texts = pgn.replace(/\{[^}]*\}/g, "").split(/^(?:\[.*\]\s*)+/m);
  return texts.map((text) => text.match(/[a-hKQRBNO][\w=-]+/g)).filter(Boolean);
}

/** The moves in UCI, as the server reads them in a game of their own. */
async function inUci({ request }, moves) {
  const { id, seats } = await (await request.post("/api/games", { data: {} })).json();
  let view = { turn: "white" };
  for (const [ply, step] of moves.entries()) {
    const headers = { Authorization: `Bearer ${seats[view.turn]}` };
    const reply = await request.post(`/api/games/${id}/steps`, { headers, data: { ply, step } });
    assert.ok(reply.ok(), `${step}: ${await reply.text()}`);
    view = await reply.json();
  }
  return view.moves;
}

const [path] = process.argv.slice(2);
if (!path) throw new Error("usage: node tests/replay.mjs GAMES.pgn");
const games = gamesOf(await readFile(path, "utf8")).slice(0, GAMES);
const server = new Server();
await server.start();
const browser = await launchBrowser();
try {
  const you = new Visitor(await newPage(browser, server.origin));
  for (const moves of games) {
    const { fen } = JSON.parse(execFileSync(BINARY, ["judge", "--json", ...moves]));
    await you.startGame();
    for (const [ply, move] of (await inUci(you.page, moves)).entries()) await you.play(move, ply % 3 ? "tap" : "drag");
    await you.seesBoard(fen.split(" ")[0]);
    assert.equal((await you.view()).fen, fen);
    console.log(`${moves.length} plies: ${fen}`);
  }
} finally {
  await browser.close();
  await server.stop();
}
