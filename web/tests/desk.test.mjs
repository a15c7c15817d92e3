// The desk answers every button, and speaks to the right person.

import assert from "node:assert/strict";
import { visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const pressAt = (you, desk, name) => you.page.locator(desk).getByRole("button", { name }).click();

visit("after an illegal try Resign asks at once, and a refusal leaves an open question standing", async (you) => {
  await you.startGame({ white: "Anna", black: "Ben" });
  await you.play("e2e4 e7e5");
  await you.tap("a1", "a4");
  await you.reads(/in the way/);
  await you.press("Resign");
  await you.reads(/^Who wants to resign\?[^?]*at once\.$/);
  await you.press("Play on", "Draw", "Anna");
  await you.reads(/Anna offers a draw/);
  await you.tap("a1", "a4");
  await you.reads(/Anna offers a draw.*in the way/);
  await you.press("Yes");
  await you.reads(/Draw agreed/);
});

visit("equal names and long ones give way to the sides", async (you) => {
  for (const [white, black] of [
    ["Anna", "anna"],
    ["Maximiliane Sophie A.", "Maximiliane Sophie B."],
  ]) {
    await you.startGame({ white, black });
    await you.press("Resign");
    await you.reads("Play on\nWhite\nBlack", ".answers button");
  }
});

visit("face to face, a refusal and a dialog go to whoever acted, and a game reopens as it was left", async (you) => {
  await you.startGame({ fen: "4k3/4n3/8/8/8/8/8/4RK2 b - - 99 100" });
  await you.press("Face to face");
  await you.drag("e7", "c6");
  await you.reads(/Your knight on e7 is pinned/, ".stage-far .sentence");
  await you.reads(/^Black to move/);
  await you.drag("e1", "e2");
  await you.reads(/It is Black's turn/);

  const rotation = () => you.page.locator("dialog").evaluate((dialog) => getComputedStyle(dialog).rotate);
  await pressAt(you, ".stage-far", "Claim draw");
  assert.equal(await rotation(), "180deg");
  await you.press("Close", "Settings");
  assert.equal(await rotation(), "none");
  await you.press("Flip the board");
  await you.play("e8d8");

  await you.open();
  await you.page.locator(".game-card").first().click();
  await you.sitsAs("Black");
  await eventually(() => you.plies(), 1);
});
