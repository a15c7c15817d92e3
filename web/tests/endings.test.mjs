import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const THERE_AND_BACK = "g1f3 g8f6 f3g1 f6g8";

/** The page shows the server's own verdict for this ending. */
async function seesEnding(you, ending, result) {
  await you.button("Rematch").waitFor();
  const view = await you.view();
  assert.deepEqual([view.ending, view.result], [ending, result]);
  assert.equal(await you.text(".headline"), view.verdict.headline);
  assert.equal(await you.text(".sentence .text"), view.verdict.text);
  return view.verdict;
}

const BY_ONE_MOVE = [
  ["stalemate", { fen: "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1" }, "g1g6"],
  ["dead-position", { fen: "4k3/8/8/8/8/8/4r3/4KB2 w - - 0 1" }, "e1e2"],
  ["seventy-five-moves", { fen: "4k3/8/8/8/8/8/8/R3K3 w - - 149 100" }, "a1a2"],
  ["fifty-moves", { fen: "4k3/8/8/8/8/8/8/R3K3 w - - 99 100", rules: "tcg" }, "a1a2"],
  ["few-pieces", { fen: "r3k3/8/8/8/8/8/4p3/R3K3 w - - 0 1", rules: "schmidt" }, "e1e2"],
  ["fivefold", {}, Array(4).fill(THERE_AND_BACK).join(" ")],
];

for (const [ending, game, moves] of BY_ONE_MOVE) {
  visit(`${ending} ends the game by itself and says why`, async (you) => {
    await you.startGame(game);
    await you.play(moves);
    await seesEnding(you, ending, "1/2-1/2");
  });
}

visit("a checkmate explains each flight square, and the game can be saved", async (you) => {
  await you.startGame({ white: "Anna", black: "Ben" });
  await you.play("f2f3 e7e5 g2g4 d8h4");
  const { details } = await seesEnding(you, "checkmate", "0-1");
  assert.deepEqual(await you.all("data-cross"), ["f2"]);
  await you.press("Why?");
  for (const [index, detail] of details.entries()) {
    if (index > 0) await you.press("Next");
    await you.reads(detail.text, ".sentence .text");
    assert.deepEqual(await you.all("data-ring"), detail.marks.rings.sort());
  }
  await you.press("Done", "Save");
  await eventually(() => you.page.getByLabel("The game as PGN").inputValue(), /\[White "Anna"\].*2\. g4 Qh4#.*0-1/s);
  const download = you.page.waitForEvent("download");
  await you.page.getByRole("link", { name: "Download" }).click();
  assert.match(await readFile(await (await download).path(), "utf8"), /Qh4#.*0-1/);
});

visit("a locked position shades where each king can ever go", async (you) => {
  await you.startGame({ fen: "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - - 0 1" });
  await you.play("g3g4");
  await seesEnding(you, "dead-position", "1/2-1/2");
  assert.equal((await you.squares("data-region=white")).length, 24);
  assert.equal((await you.squares("data-region=black")).length, 24);
});

visit("a repetition is claimed with the move that makes it", async (you) => {
  await you.startGame();
  await you.play(`${THERE_AND_BACK} g1f3 g8f6`);
  assert.equal(await you.button("Claim draw").count(), 0);
  await you.play("f3g1");
  await you.press("Claim draw", "Claim the draw with Ng8 (f6 to g8)");
  await seesEnding(you, "threefold", "1/2-1/2");
  await you.press("Why?");
  await you.reads(/1 of 3/);
});

visit("fifty moves are claimed without moving", async (you) => {
  await you.startGame({ fen: "4k3/8/8/8/8/8/8/R3K3 w - - 99 100" });
  await you.play("a1a2");
  await you.press("Claim draw");
  await seesEnding(you, "fifty-moves", "1/2-1/2");
});

visit("resigning asks first, then lays the king on its side", async (you) => {
  await you.startGame({ white: "Anna", black: "Ben" });
  await you.press("Resign", "Play on");
  await you.play("e2e4");
  await you.press("Resign", "Ben");
  await seesEnding(you, "resignation", "1-0");
  assert.equal(await you.page.locator("[data-fallen]").getAttribute("data-on"), "e8");
});

visit("a draw offer is a question to the other side", async (you) => {
  await you.startGame({ white: "Anna", black: "Ben" });
  await you.play("e2e4 e7e5");
  await you.press("Draw", "Anna");
  await you.reads(/Anna offers a draw/);
  await you.press("No");
  await you.play("g1f3");
  await you.press("Draw", "Ben", "Yes");
  await seesEnding(you, "agreement", "1/2-1/2");
});

visit("a takeback needs the other side's yes", async (you) => {
  await you.startGame();
  await you.play("e2e4 e7e5");
  await you.press("Take back", "No");
  await you.play("d1h5");
  await you.press("Take back", "Yes");
  await you.seesBoard("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR");
});

visit("the clocks start after both have moved, and stand still in a pause", async (you) => {
  await you.startGame({ clock: { seconds: 300, black_seconds: 600 } });
  await you.reads("10:00\n5:00", "[role=timer]");
  await you.play("e2e4 e7e5");
  await you.reads(/^10:00\n4:\d\d$/, "[role=timer]");
  await you.press("Pause", "Yes");
  await you.button("Go on").waitFor();
  assert.deepEqual(await you.all("data-running"), []);
  await you.press("Go on");
  await eventually(() => you.all("data-running"), ["true"]);
  await you.play("g1f3");
  const game = `/api${new URL(you.page.url()).pathname}`;
  await you.page.getByRole("link", { name: "First screen" }).click();
  await eventually(async () => (await (await you.page.request.get(game)).json()).clock.running, null);
  await you.page.goBack();
  await eventually(() => you.all("data-running"), ["true"]);
});

visit("a game keeps its unusual rules in sight, and numbers a first move by Black as Black's", async (you) => {
  await you.startGame({ rules: "schmidt", fen: "r3k3/p7/8/8/8/8/P7/4K2R b - - 0 1" });
  await you.play("a8d8 h1h2");
  await you.reads("1...\n2.", ".moves li span");
  await you.reads("Rules: Schmidt leaflet.", ".rules-note");
});

visit("a flag falls by itself, and the mate that could have come is played on the board", async (you) => {
  await you.startGame({ fen: "7k/7p/8/8/8/8/8/KN6 b - - 0 1", clock: { seconds: 600, black_seconds: 3 } });
  await you.play("h8g8 a1a2");
  await you.reads(/^0:0\d\.\d$/, ".stage-far [role=timer][data-low]");
  const { line } = await seesEnding(you, "timeout", "1-0");
  await you.press(line.label);
  // The line plays on by itself, so only the page is sure to be in time to stop it.
  await you.page.waitForFunction(() => {
    const stop = [...document.querySelectorAll("button")].find((button) => button.textContent === "Stop");
    if (!/^\d/.test(document.querySelector(".headline").textContent)) return false;
    stop?.click();
    return true;
  });
  await you.button("Stop").waitFor({ state: "detached" });
  while (await you.button("Next").isEnabled()) await you.press("Next");
  await you.seesBoard(line.plies.at(-1).fen.split(" ")[0]);
  await you.press("Done");
  await you.seesBoard("6k1/7p/8/8/8/8/K7/1N6");
});
