// Two homes that have nothing in common but the links that they send each other.

import assert from "node:assert/strict";
import { checkAccessible } from "../support/axe.mjs";
import { eventually } from "../support/visitor.mjs";
import { Device, onDevice } from "./device.mjs";

async function share(you) {
  await you.press("Share");
  const link = await you.link();
  await you.page.locator("dialog .qr path[d^=M]").waitFor();
  await you.press("Close");
  return link;
}

async function tap(you, link) {
  await you.page.goto(link);
}

async function paste(you, link) {
  await you.press("Paste a link");
  await you.fill("Got a link? Paste it here", `Your move! ${link}`);
  await you.press("Open the link");
  await you.page.locator("dialog").waitFor({ state: "detached" });
}

onDevice("two browsers with separate storage play a whole game by links alone", async (anna, _, host) => {
  const farDevice = new Device(host.address);
  try {
    let grandma = await farDevice.start();
    await anna.open();
    await anna.follow(/^Play by link/);
    await anna.press(/^New game by link/);
    await anna.fill("Your name", "Anna");
    await anna.fill("Who do you play with?", "Grandma");
    await anna.press("Start the game");
    await anna.sitsAs("White");
    await anna.play("f2f3");
    await anna.reads(/Send your link to Grandma/);
    const first = await share(anna);
    assert.ok(first.startsWith(`${host.address}#/link/1`), first);
    await anna.reads(/Waiting for Grandma/);

    await tap(grandma, first);
    await grandma.sitsAs("Black");
    await grandma.reads(/Your move against Anna.*Anna moves the pawn from f2 to f3/);
    await eventually(() => grandma.page.title(), /^Your move against Anna/);
    await grandma.play("e7e5");
    await paste(anna, await share(grandma));

    await anna.open();
    await eventually(() => anna.page.title(), /^Your move against Grandma/);
    await tap(anna, first);
    await anna.reads(/This is your own link/, ".opener");
    await checkAccessible(anna);
    await anna.open();
    await anna.follow(/^Your move against Grandma/);
    await anna.seesBoard("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR");
    await anna.play("g2g4");
    const third = await share(anna);

    await tap(grandma, third.slice(0, -3));
    await grandma.reads(/cut off/, ".opener");
    // As a messenger does it, while the tab before still has the store.
    grandma = await farDevice.newTab();
    await tap(grandma, third);
    await grandma.seesBoard("rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR");
    await grandma.play("d8h4");
    await grandma.reads(/Checkmate! Grandma wins/);
    await tap(anna, await share(grandma));
    await anna.reads(/Checkmate! Grandma wins/);
    await anna.press("Review");
    await anna.button("First moment").waitFor();
    assert.deepEqual(farDevice.faults, []);
  } finally {
    await farDevice.remove();
  }
});
