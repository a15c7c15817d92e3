import assert from "node:assert/strict";
import { visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

visit("a level and a side are chosen, and the computer opens and replies", async (you) => {
  await you.open();
  await you.page.getByRole("button", { name: /^Play the computer/ }).click();
  await you.choose("3");
  const { levels } = await (await you.page.request.get("/api/options")).json();
  await you.reads(levels[2].text, ".level span");
  await you.choose("Black");
  await you.press("Start the game");
  await you.page.getByRole("grid", { name: "Chessboard, with Black at the bottom" }).waitFor();
  await you.reads(/3/, ".stage-far .player-name");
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
