// What a family does with the offline app.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { checkAccessible } from "../support/axe.mjs";
import { BINARY } from "../support/server.mjs";
import { winSmallGame } from "../support/smallGames.mjs";
import { eventually } from "../support/visitor.mjs";
import { bench, onDevice } from "./device.mjs";

const BACK_RANK = "4r1k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";

async function enterAs(you, name) {
  await you.open();
  await you.follow(/^Who is playing/);
  await you.page.locator(".panel input[type=text]").fill(name);
  await you.press("Come in");
  await you.button(`You are ${name}`).waitFor();
}

onDevice(
  "with no network: a game, a lesson and a review, all there after the browser is killed",
  async (you, device, host) => {
    await you.open();
    await you.isInstalled();
    await checkAccessible(you);
    host.stop();
    await you.page.reload();
    await you.isInstalled();

    await you.startGame({ fen: BACK_RANK, white: "Anna", black: "Ben" });
    await you.play("d1d7 e8e1");
    await you.press("Review");
    await you.reads("One moment decided this game.", ".headline");
    await you.press("First moment");
    await you.reads("Moment 1 · 1. Rd7?? · Blunder", ".headline");
    await you.press("Threat");
    await you.reads(/Black can give checkmate right now/, ".sentence .text");
    const review = you.page.url();

    await you.open("learn/writing");
    await you.press("Let's go!", "d", "4", "Done");
    await you.page.locator(".sentence .stars").waitFor();

    await you.open("small-games/rook-stars");
    await winSmallGame(you);

    await you.open();
    await you.press(/^Play the computer/);
    await you.press("Start the game");
    await you.sitsAs("White");
    await you.play("g1f3");
    await eventually(() => you.plies(), 2);
    await you.play("b1c3");
    await eventually(() => you.plies(), 4);
    const game = you.page.url();
    const moves = await you.text(".moves li button");

    await device.kill();
    const again = await device.start();
    await again.page.goto(game);
    await again.reads(moves, ".moves li button");
    await again.press("Resign", "Yes, resign");
    await again.button("Rematch").waitFor();
    await again.page.goto(review);
    await again.reads("One moment decided this game.", ".headline");
    await again.open("learn");
    await again.reads(/^3 of \d+ stars/, ".star-jar b");
  },
);

onDevice("each kind of search runs in another worker, and moves are answered meanwhile", async (you) => {
  await you.open();
  const [worker] = you.page.workers();
  await worker.evaluate(() => {
    const send = Worker.prototype.postMessage;
    const released = new Promise((resolve) => Object.assign(self, { release: resolve, sent: new Set() }));
    Worker.prototype.postMessage = function (search) {
      self.sent.add(search.name);
      released.then(() => send.call(this, search));
    };
  });
  const sent = () => worker.evaluate(() => [...self.sent].sort());
  const slow = await you.call("POST", "/api/games", { computer: { side: "white", level: 10 } });
  const quick = await you.call("POST", "/api/games", {});
  const pliesOf = async ({ id }) => (await you.call("GET", `/api/games/${id}`)).moves.length;
  await eventually(sent, ["thinking"]);
  const moved = await you.call("POST", `/api/games/${quick.id}/steps`, { ply: 0, step: "e4" }, quick.seats.white);
  assert.equal(moved.moves.length, 1);
  assert.equal(await pliesOf(slow), 0);
  await worker.evaluate(() => self.release());
  await eventually(() => pliesOf(slow), 1);

  const { flag } = await you.call("POST", "/api/referee", { fen: "8/8/8/4k3/8/8/4p3/1N2K3 b", flag: "black" });
  assert.match(flag.text, /White/);
  const tried = await you.call("POST", "/api/rulebook/clock", { steps: ["flag:white"] });
  assert.match(tried.verdict.headline, /draw/i);
  const timed = await you.call("POST", "/api/games", { clock: { seconds: 1 } });
  for (const [ply, side, step] of [
    [0, "white", "e4"],
    [1, "black", "e5"],
  ]) {
    await you.call("POST", `/api/games/${timed.id}/steps`, { ply, step }, timed.seats[side]);
  }
  await eventually(async () => (await you.call("GET", `/api/games/${timed.id}`)).result, "0-1");

  await enterAs(you, "Anna");
  await you.startGame({ white: "Anna", black: "Ben" });
  await you.play("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5d1 f6e4");
  await you.press("Resign", "Anna");
  await you.press("Review");
  await you.reads(/moment/, ".headline");
  await you.open("practice");
  await you.hears(/One position from your games is waiting/);
  assert.deepEqual(await sent(), ["consulting", "judging", "looking", "mistakes", "thinking", "trying"]);
});

onDevice(
  "two play without the engine's weights, and the computer says that it lacks them and tries again",
  async (you, _, host) => {
    const withheld = [...host.files].filter(([name]) => name.endsWith(".bin"));
    assert.equal(withheld.length, 3);
    for (const [name] of withheld) host.files.delete(name);
    await you.open();
    await you.button(/^I know how to play/).waitFor();
    await you.startGame();
    await you.play("f2f3 e7e5 g2g4 d8h4");
    await you.press("Review");
    await you.page
      .getByText(/has not arrived yet/)
      .first()
      .waitFor();

    // Some hosts answer with a page where a file is missing.
    for (const [name] of withheld) host.files.set(name, host.files.get("index.html"));
    await you.startGame({ computer: { side: "black", level: 1 } });
    await you.play("e2e4");
    await you.reads(/has not arrived yet/);
    for (const [name, content] of withheld) host.files.set(name, content);
    await you.press("Try again");
    await eventually(() => you.plies(), 2);
  },
);

onDevice("children share the device, and it runs a tournament on wooden boards", async (you) => {
  await enterAs(you, "Anna");
  await you.open("learn/writing");
  await you.press("Let's go!", "d", "4", "Done");
  await you.page.locator(".sentence .stars").waitFor();
  await enterAs(you, "Ben");
  await you.open("learn");
  await you.reads(/^0 of/, ".star-jar b");
  await you.open();
  await you.follow(/^Play by link/);
  await you.reads(/downloads the free Touchmove program/, "details");
  await you.open();

  await you.follow(/^Tournaments/);
  await you.press("New tournament");
  await you.fill("Name of the tournament", "Sunday");
  await you.press("Next: the players", "Add players", "Anna");
  await you.reads(/Added Anna/, "dialog [role=status]");
  await you.press("Ben");
  await you.reads(/Added Ben/, "dialog [role=status]");
  for (const name of ["Cleo", "Dan"]) {
    await you.fill("Type a name", name);
    await you.page.keyboard.press("Enter");
    await you.reads(new RegExp(`Added ${name}`), "dialog [role=status]");
  }
  await you.press("Close", "Pair round 1", "Start round 1");
  await you.reads(/^2 results are missing. Tap each one when its game is over.$/, ".tourney-banner p");
  assert.equal(await you.page.locator(".tourney-banner").count(), 1, "Ben used the device last, but is not its reader");
  await you.button(/Anna wins$/).click();
  await you.button(/^(?!.*Anna).* draw$/).click();
  await you.reads(/^Round 1 of 3 is over/, ".tourney-banner h2");

  // Cleo was never at this device, and there is no other host to let her in.
  await you.open("room");
  await you.page.locator(".panel > .button").click();
  await you.page.getByRole("dialog").getByRole("button", { name: "Cleo" }).click();
  await you.button("You are Cleo").waitFor();
});

onDevice("files go in and out: PGN, a diagram as PNG, and the pictures of a worksheet", async (you) => {
  await you.open("library");
  const buffer = Buffer.from('[White "Jörg"]\n[Black "Ida"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n');
  await you.page.locator("[type=file]").setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer });
  await you.hears(/was added/);
  const pgn = await you.saves(() => you.follow("Export all"));
  assert.match(pgn.name, /\.pgn$/);
  assert.match(readFileSync(pgn.path, "utf8"), /"Jörg".*Qh4#/s);

  await you.startGame();
  await you.press("Settings", /diagram/i);
  const png = await you.saves(() => you.follow("Save as PNG"));
  const picture = readFileSync(png.path);
  assert.equal(png.name, "diagram.png");
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
  assert.equal(
    picture.readUInt32BE(16),
    await you.page.locator(".diagram-preview").evaluate((svg) => svg.naturalWidth),
  );

  await you.open("learn/capturing/sheet");
  const areDrawn = (images) => images.length > 0 && images.every((image) => image.naturalWidth > 0);
  await eventually(() => you.page.locator("main img").evaluateAll(areDrawn), true);
});

onDevice("the engine counts the same nodes as the program's", async (you, _, host) => {
  await you.open();
  await you.isInstalled();
  await you.page.reload();
  const [report] = await you.page.evaluate(bench, [[...host.files.keys()], 1]);
  const nodes = (text) => /(\d+) nodes/.exec(text)[1];
  assert.equal(nodes(report), nodes(execFileSync(BINARY, ["bench"], { encoding: "utf8" })));
});
