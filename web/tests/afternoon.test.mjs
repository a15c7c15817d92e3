// A whole lesson, with the host at a projector and three tablets.

import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { server, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const PROJECTOR = { viewport: { width: 1024, height: 768 }, hasTouch: true };
const BACK_RANK = "6k1/5ppp/8/8/8/8/8/R5K1";
const MATED = "R5k1/5ppp/8/8/8/8/8/6K1";
const COVER = ".tablet-board";

const follow = (you, name) => you.page.getByRole("link", { name }).click();
const submit = (you) => you.page.locator("dialog [type=submit]").click();
const isCovered = (tablet, expected) => eventually(() => tablet.page.locator(COVER).isVisible(), expected);

const drawings = (tablet) =>
  tablet.page
    .locator(`${COVER} :is([data-arrow], [data-ring])`)
    .evaluateAll((marks) => marks.map(({ dataset }) => dataset.arrow ?? dataset.ring).sort());

async function explain(host, { anna, ben, cleo }) {
  await host.open(`/demonstration/fen/${encodeURIComponent(`${BACK_RANK} w`)}`);
  await host.press("Show on tablets");
  for (const tablet of [anna, ben]) await tablet.reads(/White to move/, COVER);
  await host.button("On 2 tablets").waitFor();
  assert.equal(await cleo.page.locator(COVER).count(), 0);

  await host.tap("g1");
  await eventually(() => anna.squares("data-target"), ["f1", "f2", "g2", "h1", "h2"]);
  await host.press("Arrows");
  await host.touch("g8");
  await host.page.locator("[data-square=g1]").press("Enter");
  await host.page.locator("[data-square=g7]").press("Enter");
  await host.press("Done");
  await eventually(() => drawings(anna), ["g1g7", "g8"]);
}

async function askTheClass(host, { anna, ben, cleo }) {
  await host.press("What would you play?");
  await anna.reads(/What would you play as White/, COVER);
  await anna.touch("a1", "b2");
  await anna.reads(/rook/, `${COVER} [data-tone=refusal]`);
  await anna.touch("a1", "a8");
  await ben.page.reload();
  await ben.reads(/What would you play/, COVER);
  await ben.touch("a1", "a7");
  await follow(cleo, "First screen");
  await cleo.reads(/What would you play/, COVER);
  await cleo.touch("a1", "a8");
  await host.reads(/3 answers$/);

  await host.page.keyboard.press("PageDown");
  await host.reads("2\n1", ".class-answers b");
  assert.doesNotMatch(await host.text("main"), /Anna|Ben|Cleo/);
  await ben.reads(/Your move: Ra7/, COVER);
  assert.deepEqual(await drawings(ben), ["a1a7", "g1g7", "g8"]);
  await checkAccessible(host);
  await checkAccessible(ben);
}

async function goOnAfterARestart(host, { anna }) {
  await host.tap("a1", "a8");
  await anna.reads(/Checkmate!/, COVER);
  await server.kill();
  await anna.reads(/connection is lost/, COVER);
  await host.reads(/connection is lost/);
  await server.start();
  await host.reads(/Checkmate!/);
  await anna.seesBoard(MATED);
  await host.page.keyboard.press("PageUp");
  await anna.seesBoard(BACK_RANK);
  await host.press(/^On \d tablet/);
  await isCovered(anna, false);
}

async function setAnOwnExercise(host, { anna, ben }) {
  await host.press("Make an exercise");
  await host.reads(/Give checkmate in one move.*Ra8#/);
  await host.press("Save");
  await host.fill("Title of the new lesson", "Back rank");
  await submit(host);
  await host.reads("Back rank", ".own-lesson h2");
  await host.open("/demonstration");
  await host.press("What would you play?");
  await anna.reads(/What would you play/, COVER);
  await host.open("/class");
  await host.button("Take the board off the tablets").waitFor();
  await host.press("Set work for everybody");
  await host.page.getByRole("checkbox", { name: "Back rank" }).check();
  await submit(host);
  for (const child of [anna, ben]) {
    await follow(child, /^Back rank Your work/);
    await child.press("Let's go!");
    await child.seesBoard(BACK_RANK);
  }
}

async function helpWhoIsStuck(host, { anna, ben }) {
  await anna.touch("a1", "a8");
  for (const square of ["a7", "a6", "a5"]) {
    const judged = ben.page.waitForResponse(/lessons\/back-rank\/1/);
    await ben.touch("a1", square);
    await judged;
    await ben.press(/Try again|task/i);
    await ben.seesBoard(BACK_RANK);
  }
  await host.reads(/Ben 3 wrong tries.*Back rank.*Tried: Ra7, Ra6, Ra5/, ".stuck");
  await host.reads(/1 of 3 done/, "main");
  for (const path of ["/demonstration", "/own-lessons", "/class"]) {
    await anna.open(path);
    await anna.reads(/host/, ".notice h1");
  }
}

async function handOutPaper(host) {
  await host.open("/own-lessons");
  await follow(host, "Try it");
  await follow(host, "Worksheet");
  await host.reads(/Give checkmate in one move.*Ra8#/s, "main");
  await host.open("/puzzle-sheets/mate-in-1/easy");
  await host.reads(/checkmate in one move/i, "main");
  const pdf = await host.page.pdf({ format: "A4" });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 2);
  await host.open("/certificates");
  await host.reads(/Anna.*Ben.*Cleo/s, "main");
}

visit(
  "a lesson goes from the demonstration to set work, a stuck child and paper, through a restart",
  async (host, arrive) => {
    const children = { anna: await arrive(), ben: await arrive(), cleo: await arrive() };
    await host.open(server.hostLink());
    await children.anna.enterAs("Anna", "/");
    await children.ben.enterAs("Ben", "/");
    await children.cleo.enterAs("Cleo", "/");
    await children.cleo.startGame();
    await children.cleo.play("e2e4");
    for (const part of [explain, askTheClass, goOnAfterARestart, setAnOwnExercise, helpWhoIsStuck, handOutPaper]) {
      await part(host, children);
    }
  },
  PROJECTOR,
);
