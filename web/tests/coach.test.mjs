import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const QUEEN_ATTACKED = "rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b KQkq - 1 3";

const focused = (you) =>
  you.page.evaluate(() => {
    const { dataset, tagName, textContent } = document.activeElement;
    return dataset.square ?? (tagName === "INPUT" ? "box" : textContent);
  });

async function type(you, text) {
  await you.page.locator("#command-box").fill(text);
  await you.page.keyboard.press("Enter");
}

/** Asks for all three hints, and gives the move that the last one shows. */
async function hintedMove(you, ask = () => you.press("Hint")) {
  for (const step of [/idea/, /piece/, /3 of 3/]) {
    await ask();
    await you.reads(step, ".sentence .headline");
  }
  await eventually(async () => (await you.all("data-arrow")).length, 1);
  return (await you.all("data-arrow"))[0];
}

visit("the coach shows a danger, asks before a blunder, and hints in steps", async (you) => {
  await you.startGame({ fen: QUEEN_ATTACKED, computer: { side: "white", level: 1 } });
  await you.press("Coach");
  await you.hears(/Watch out! The white knight on c3 attacks your queen on d5/);
  assert.deepEqual(await you.all("data-ring"), ["d5"]);

  await type(you, "Nf6");
  await you.hears(/Are you sure\? .*queen/);
  await you.seesBoard("rnb1kb1r/ppp1pppp/5n2/3q4/8/2N5/PPPP1PPP/R1BQKBNR");
  await eventually(() => focused(you), "Think again");
  await checkAccessible(you);
  await you.page.keyboard.press("Enter");
  await you.seesBoard(QUEEN_ATTACKED.split(" ")[0]);
  assert.deepEqual([await focused(you), (await you.view()).moves], ["box", []]);

  assert.match(await hintedMove(you, () => type(you, "hint")), /^d5/);
  await you.tap("a7", "a6");
  await you.press("Play it anyway");
  await eventually(async () => (await you.view()).moves[0], "a7a6");
});

visit("two people get the coach once both agree, and either sends it away", async (you) => {
  const toggle = async () => {
    await you.press("Settings");
    await you.page.getByRole("switch", { name: /^Coach/ }).click();
  };
  await you.startGame();
  await toggle();
  await you.reads(/White would like the coach to help you both/);
  assert.equal(await you.button("Hint").count(), 0);
  await you.press("Yes");
  await you.reads("Opening", ".coach-phase");
  await you.play("e2e4");
  await toggle();
  await you.reads(/Black has sent the coach away/);
  assert.equal(await you.button("Hint").count(), 0);
});

visit("a child finds their own mistake in practice, and goes on to a puzzle of two moves", async (you) => {
  await you.enterAs("Anna", "/");
  const step = await you.gameElsewhere({ black: "Ben" });
  for (const [ply, move] of "e4 e5 Bc4 Nc6 Qh5 Nf6 Qd1 Nxe4 resign".split(" ").entries())
    assert.equal(await step(ply % 2 ? "black" : "white", ply, move), 200);
  await you.page.getByRole("link", { name: /^Practice/ }).click();
  await you.hears(/One position from your games is waiting/);
  await checkAccessible(you);
  await you.page.getByRole("link", { name: /^Your own mistakes/ }).click();
  await you.hears(/You play White\. Find checkmate in one move\. .* went on with Qd1/);

  await type(you, "Qh8");
  await you.reads(/in the way|can't/);
  await type(you, "Qxh7");
  await you.hears(/Not that one\. .*queen/);
  await you.press("Try again");
  await type(you, "Qxf7");
  await you.hears(/Solved! .* comes back/);
  await eventually(() => focused(you), "Next puzzle");
  await you.page.keyboard.press("Enter");
  await you.press("All puzzles");

  await you.page.getByRole("link", { name: /^Forks/ }).click();
  for (const outcome of ["Right!", "Solved!"]) {
    const move = await hintedMove(you);
    await you.tap(move.slice(0, 2), move.slice(2));
    await you.reads(outcome, ".sentence .headline");
  }
  await checkAccessible(you);
  await you.press("Next puzzle");
  await you.reads(/can win something/);
  await you.reads(/1 solved/, ".practice-count");
});
