// `node web/tests/offline/measure.mjs APP PROGRAM` prints the offline app's figures for docs/measurements.md. APP is the
// folder of a release build, and PROGRAM a release build of touchmove.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { bench, Device } from "./device.mjs";
import { StaticHost } from "./host.mjs";

const [app, program] = process.argv.slice(2);
const RUNS = 5;
const OPERA_GAME =
  "e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7 b1c3 c7c6 c1g5 b7b5 c3b5 c6b5 c4b5 b8d7 " +
  "e1c1 a8d8 d1d7 d8d7 h1d1 e7e6 b5d7 f6d7 b3b8 d7b8";

function summary(times) {
  const sorted = times.map(Math.round).sort((one, other) => one - other);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms of ${sorted.length}`;
}

/** Chromium's own throttle spares workers, so all its processes are stopped for three quarters of every 8 ms. */
async function slowedFourTimes(device, work) {
  let isDone = false;
  const spent = { running: 0, stopped: 0 };
  const brake = (async () => {
    while (!isDone) {
      const began = performance.now();
      await sleep(2);
      process.kill(-device.processId, "SIGSTOP");
      const stoppedAt = performance.now();
      spent.running += stoppedAt - began;
      await sleep(Math.max(1, 3 * spent.running - spent.stopped));
      process.kill(-device.processId, "SIGCONT");
      spent.stopped += performance.now() - stoppedAt;
    }
  })();
  try {
    return await work();
  } finally {
    isDone = true;
    await brake;
  }
}

/** Runs in the page: notes when the stored game is on the board. */
function noteWhenPlayable() {
  new MutationObserver(() => {
    if (document.querySelector(".moves li button")) window.playableAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true });
}

/** Runs in the page: the time from the second tap of each move until it is in the list, and so on disk. */
async function playBesideSearches(moves) {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const plies = () => document.querySelectorAll(".moves li button").length;
  const times = [];
  let thinking;
  for (const move of moves) {
    if (!thinking || (await window.callApp("GET", `/api/games/${thinking.id}`)).moves.length > 0) {
      thinking = await window.callApp("POST", "/api/games", { computer: { side: "white", level: 10 } });
    }
    const before = plies();
    document.querySelector(`[data-square=${move.slice(0, 2)}]`).click();
    await pause(300);
    const began = performance.now();
    await new Promise((shown) => {
      new MutationObserver(() => plies() > before && shown()).observe(document, { subtree: true, childList: true });
      document.querySelector(`[data-square=${move.slice(2)}]`).click();
    });
    times.push(performance.now() - began);
    await pause(300);
  }
  return times;
}

function best(reports) {
  const figures = reports.map((report) => /(\d+) nodes (\d+) nps/.exec(report).slice(1).map(Number));
  return { nodes: figures[0][0], speed: Math.max(...figures.map(([, speed]) => speed)) };
}

const host = new StaticHost(app);
const sizes = [...host.files]
  .filter(([name]) => !/^(LICENSE|THIRD)/.test(name))
  .map(([name, content]) => ({
    name,
    bytes: content.length,
    gzip: gzipSync(content).length,
  }));
console.table(sizes);
console.log(`in all: ${sizes.reduce((sum, { gzip }) => sum + gzip, 0)} bytes with gzip`);
const first = sizes.filter(({ name }) => !name.endsWith(".bin"));
console.log(`without the puzzles and the weights: ${first.reduce((sum, { gzip }) => sum + gzip, 0)} bytes with gzip`);

const brotli = (content) => brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }).length;
console.log(`in all: ${sizes.reduce((sum, { name }) => sum + brotli(host.files.get(name)), 0)} bytes with Brotli`);

await host.start();
const device = new Device(host.address);
try {
  let you = await device.start();
  await you.open();
  await you.isInstalled();
  await you.startGame();
  await you.play("e2e4");
  const game = you.page.url();
  host.stop();

  const starts = [];
  while (starts.length < RUNS) {
    await device.context.close();
    you = await device.start();
    await you.page.addInitScript(noteWhenPlayable);
    await sleep(3000);
    const start = async () => {
      await you.page.goto(game);
      return (await you.page.waitForFunction(() => window.playableAt, null, { polling: 500 })).jsonValue();
    };
    starts.push(await slowedFourTimes(device, start));
  }
  console.log(`warm start, slowed: ${summary(starts)}`);

  const moves = OPERA_GAME.split(" ").slice(1);
  const times = await slowedFourTimes(device, () => you.page.evaluate(playBesideSearches, moves));
  console.log(`a move beside a search, slowed: ${summary(times)}`);

  await sleep(3000);
  const inBrowser = best(await you.page.evaluate(bench, [[...host.files.keys()], 3]));
  const native = best([1, 2, 3].map(() => execFileSync(program, ["bench"], { encoding: "utf8" })));
  console.log("bench:", { inBrowser, native, share: (inBrowser.speed / native.speed).toFixed(2) });
} finally {
  host.stop();
  await device.remove();
}
