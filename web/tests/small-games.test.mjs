import assert from "node:assert/strict";
import { winSmallGame } from "./support/smallGames.mjs";
import { visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

async function solveLesson(you, stage) {
  const solutions = await (await you.page.request.get(`/api/lessons/${stage}/solutions`)).json();
  for (const [index, solution] of solutions.entries()) {
    let steps = [];
    for (const step of solution.steps) {
      const data = { steps, step, wrong_tries: 0, hint: 0 };
      steps = (await (await you.page.request.post(`/api/lessons/${stage}/${index + 1}`, { data })).json()).scene.steps;
    }
  }
}

visit("a small game is offered once its piece is known, and winning it earns a cup", async (you) => {
  await you.open("/learn");
  await solveLesson(you, "rook");
  await you.page.reload();
  await you.reads("Rooks collect stars", ".small-tile b");
  await you.page.locator(".small-tile").click();
  await winSmallGame(you);
  assert.equal(await you.page.locator(".celebration").count(), 1);
  await you.page.getByRole("link", { name: "All small games" }).click();
  await eventually(() => you.all("data-won"), ["true"]);
});

visit("two play the pawn war: the referee explains a refusal, and a reload loses nothing", async (you) => {
  await you.open("/small-games/pawn-war");
  await you.press("For two");
  await you.reads(/White to move/);
  await you.tap("e2", "e4");
  await you.reads(/Black to move/);
  await you.tap("d7", "e6");
  await you.reads(/A pawn goes diagonally only to capture/);
  await you.page.reload();
  await you.seesBoard("8/pppppppp/8/8/4P3/8/PPPP1PPP/8");
  await you.press("Take back");
  await you.seesBoard("8/pppppppp/8/8/8/8/PPPPPPPP/8");
});
