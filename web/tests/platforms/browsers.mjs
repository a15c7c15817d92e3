// A game, a lesson and a review in other browsers than Chromium, served and in the offline app.

import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "../support/visitor.mjs";
import { DOWNLOADS, Started, scratchFolder, unpack } from "./program.mjs";
import { BROWSERS, Browser } from "./webdriver.mjs";

const PROGRAM = process.env.TOUCHMOVE_BIN ?? join(unpack("linux-x86_64"), "touchmove");

async function playTheComputer(you) {
  await you.press("Play the computer");
  await you.press("Start the game");
  await you.tap("e2", "e4");
  await you.hasPlies(2);
}

async function mateAndReview(you) {
  await you.press("Play together");
  for (const [ply, move] of ["f2 f3", "e7 e5", "g2 g4", "d8 h4"].entries()) {
    await you.tap(...move.split(" "));
    await you.hasPlies(ply + 1);
  }
  await you.reads(/Checkmate/, ".stage-desk .sentence");
  await you.press("Review", "First moment");
  await you.reads(/^Moment 1/, ".headline");
}

async function learn(you) {
  await you.press("Learn chess");
  // The first screen has the same link, until the lessons have loaded.
  await you.reads(/stars/, ".star-jar");
  await you.click('//a[contains(@href, "learn/rook/1")]');
  await you.tap("e2", "e7");
  await eventually(() => you.evaluate(() => document.querySelector(".sentence .stars")?.ariaLabel), "Three stars");
}

/** Ends in the game against the computer. */
async function doEverything(you, goHome) {
  for (const activity of [learn, mateAndReview, playTheComputer]) {
    await goHome();
    // Until these have come, the rest of the screen still moves.
    await you.reads(/\w/, ".next-steps");
    await activity(you);
  }
}

for (const [name, settings] of Object.entries(BROWSERS)) {
  test(`${name}, served`, async (context) => {
    const data = scratchFolder();
    const serve = () => new Started(context, [PROGRAM, "serve", "--data", data]);
    const server = serve();
    const home = await server.origin();
    const you = await Browser.start(context, settings);
    await doEverything(you, () => you.open(home));

    await server.kill();
    await you.reads(/connection is lost/);
    await serve().origin();
    await you.reads(/^(?!.*connection is lost)/s, ".stage-desk .sentence");
    await you.tap("g1", "f3");
    await you.hasPlies(4);
  });
}

/** Opens the offline app once, and then takes its host away. Returns its address. */
async function install(context, you) {
  const host = new Started(context, ["python3", "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"], DOWNLOADS);
  const home = `${await host.origin()}/web/`;
  await you.open(home);
  const stateOfWorker = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;
  await eventually(() => you.evaluate(stateOfWorker), "activated");
  await host.kill();
  return home;
}

async function openAfresh(you, address) {
  await you.open("about:blank");
  await you.open(address);
}

test("Firefox, offline", async (context) => {
  const you = await Browser.start(context, BROWSERS.Firefox);
  const home = await install(context, you);
  await doEverything(you, () => you.open(home));
  await openAfresh(you, await you.command("GET", "/url"));
  await you.hasPlies(2);
});

// WebKit lets a driver have only a private window.
test("WebKitGTK, offline and without saving", async (context) => {
  const you = await Browser.start(context, BROWSERS.WebKitGTK);
  const home = await install(context, you);
  await doEverything(you, async () => {
    await openAfresh(you, home);
    await you.press("Play without saving");
  });
});
