import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { server, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

visit("a level and a side are chosen, and the computer opens and replies", async (you) => {
  await you.open();
  await you.press(/^Play the computer/);
  await you.page.getByText("Clock, pieces, coach and more").click();
  await you.choose("Black");
  await you.page.getByRole("dialog").getByRole("button", { name: "Lotti, level 4" }).click();
  await you.sitsAs("Black");
  await you.reads("Lotti", ".stage-far .player-name");
  const { players, coach } = await you.view();
  assert.deepEqual([players.white.level, coach], [4, false]);
  await eventually(() => you.plies(), 1);
  await you.play("g8f6");
  await eventually(() => you.plies(), 3);
  await you.seesBoard((await you.view()).fen.split(" ")[0]);
});

visit("the computer grants a takeback at once, answers a draw offer and lets you resign", async (you) => {
  await you.startGame({ fen: "3qk3/pppp4/8/8/8/8/PP6/K7 w - - 0 30", computer: { side: "black", level: 5 } });
  await you.play("a2a3");
  await eventually(() => you.plies(), 2);
  await you.press("Draw");
  await eventually(async () => (await you.view()).notice ?? "", /draw|play on/i);
  await you.reads((await you.view()).notice, ".sentence .text");
  await you.press("Take back");
  await you.seesBoard("3qk3/pppp4/8/8/8/8/PP6/K7");
  await you.press("Resign", "Yes, resign");
  await you.button("Rematch").waitFor();
  assert.equal((await you.view()).result, "0-1");
});

visit("after three games the level that should be even is marked and preselected", async (you) => {
  async function loseToLevelFive() {
    const step = await you.gameElsewhere({ computer: { side: "black", level: 5 } });
    assert.equal(await step("white", 0, "g1f3"), 200);
    // Until the computer has replied, the next step is refused.
    await eventually(() => step("white", 2, "f3g1"), 200);
    await eventually(() => step("white", 4, "resign"), 200);
  }
  await you.open();
  await Promise.all([loseToLevelFive(), loseToLevelFive()]);
  await you.open();
  await you.press(/^Play the computer/);
  await you.reads(/^Pip/, ".introduction");
  assert.equal(await you.text(".introduction em"), "");
  await loseToLevelFive();
  await you.open();
  await you.press(/^Play the computer/);
  await you.reads(/level 3/i, ".introduction em");
  await you.reads(/^Otto/, "dialog [aria-current]");
  await you.press("Start the game");
  await you.reads("Otto", ".stage-far .player-name");
});

visit("Match me is one tap away, and any rating can be set", async (you) => {
  await you.open();
  await you.press(/^Match me/);
  await you.reads(/^Momo\s*about 600$/, ".stage-far .player-title");
  await you.open();
  await you.press(/^Play the computer/);
  await you.page.getByText("Clock, pieces, coach and more").click();
  await you.page.getByRole("slider", { name: "The computer's rating" }).fill("1230");
  await you.press("Start the game");
  await you.reads("Computer (about 1230)", ".stage-far .player-name");
});

visit(
  "the host's own engine can be chosen, with odds, and when it dies the game waits for another try",
  async (you) => {
    await server.restart("--engine", fileURLToPath(new URL("support/frail-engine.mjs", import.meta.url)));
    await you.open();
    await you.press(/^Play the computer/);
    await you.page.getByRole("switch", { name: "Play Frail instead" }).click();
    await you.page.getByText("Clock, pieces, coach and more").click();
    await you.choose("Queen");
    await you.choose("The computer");
    await you.press("Start the game");
    await you.seesBoard("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
    await you.play("e2e4");
    await you.reads(/Frail has stopped working/);
    const retried = you.page.waitForResponse(/steps/);
    await you.press("Try again");
    assert.equal((await retried).status(), 200);
  },
);
