// Double taps and resting fingers.

import assert from "node:assert/strict";
import { fingersOn, middleOf } from "./support/fingers.mjs";
import { visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

visit("a double tap does not answer the question that it opens, nor close its dialog", async (you) => {
  await you.startGame({ white: "Anna", black: "Ben" });
  await you.play("e2e4");
  await you.tapTwice(you.button("Resign"), () => you.reads(/Who wants to resign/));
  await you.press("Play on");
  await you.tapTwice(you.button("Settings"), () => you.button("Close").waitFor());
  await you.press("Close");
  assert.equal((await you.view()).result, "*");
});

visit("a double tap takes back one move, and steps through two", async (you) => {
  await you.startGame({ computer: { side: "black", level: 1 } });
  for (const [index, move] of ["a2a3", "h2h3"].entries()) {
    await you.play(move);
    await eventually(() => you.plies(), 2 * index + 2);
  }
  await you.tapTwice(you.button("One move back"));
  await you.reads(/^After 1…/);
  await you.press("Back to the game");
  await you.tapTwice(you.button("Take back"), () => eventually(() => you.plies(), 2));
  await you.play("b2b3");
  const { moves } = await you.view();
  assert.deepEqual([moves[0], moves[2]], ["a2a3", "b2b3"]);
});

visit("a double tap on the last rank chooses no piece, and quick taps on the board still move", async (you) => {
  await you.startGame({ fen: "7k/3P4/8/8/8/8/7P/7K w - - 0 1" });
  await you.tap("d7");
  await you.tapTwice(you.page.locator("[data-square=d8]"), () => you.button("Rook").waitFor());
  await you.press("Rook");
  await eventually(() => you.plies(), 1);
  await you.hurrying(() => you.play("h8h7 h2h3"));
});

visit(
  "beside a resting finger the board takes moves, and the buttons answer",
  async (you) => {
    await you.startGame({ fen: "7k/P7/8/8/8/8/7P/7K w - - 0 1" });
    const fingers = await fingersOn(you.page);
    await fingers.rest(await you.centre("c3"));
    for (const square of ["a7", "a8"]) await fingers.tap(await you.centre(square));
    await fingers.tap(await middleOf(you.button("Rook")));
    await eventually(async () => (await you.view()).moves, ["a7a8r"]);
  },
  { hasTouch: true, isMobile: true },
);

visit("a double tap on a lesson's Next takes no hint, and on a download saves one file", async (you) => {
  await you.open("/learn/rook/1");
  await you.page.locator("[data-on=e2]").waitFor();
  await you.drag("e2", "e7");
  await you.button("Next").waitFor();
  await you.page.evaluate("clicks = 0; addEventListener('click', () => clicks++)");
  await you.tapTwice(you.button("Next"), () => you.button("Hint").waitFor());
  assert.equal(await you.page.evaluate("clicks"), 1);
  await you.startGame();
  await you.press("Settings", "Save the game");
  await you.page.evaluate("saved = 0; addEventListener('click', (event) => { saved++; event.preventDefault() })");
  await you.tapTwice(you.page.getByRole("link", { name: "Download" }));
  assert.equal(await you.page.evaluate("saved"), 1);
});
