import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { checkAccessible } from "./support/axe.mjs";
import { SCREENS } from "./support/browser.mjs";
import { visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const FILE = fileURLToPath(new URL("../../tests/data/annotated.pgn", import.meta.url));
const ANNA_WINS = "Müller, Anna against Réti, Ben";
const ANNA_LOSES = "Berg, Carl against Mueller, Anna";

const listed = (you, ...titles) => you.reads(titles.join("\n"), ".game-card b");
const standsAt = (you, move) => you.reads(move, ".tree [aria-current]");
const focused = (you) => you.page.evaluate(() => document.activeElement.textContent);

async function keys(you, ...names) {
  for (const name of names) await you.page.keyboard.press(name);
}

async function openImported(you, index) {
  await you.page.request.post("/api/library", { data: readFileSync(FILE) });
  const { games } = await (await you.page.request.get("/api/library")).json();
  await you.open(`/library/${games[index].id}`);
}

visit("games come in by file, drop and paste, are found, and come back after deleting", async (you) => {
  await you.open("/library");
  await you.reads("No games yet", ".shelf h2");
  await you.page.locator("[type=file]").setInputFiles(FILE);
  await you.hears(/3 games were added\. One was repaired\. One has a fault and was left out\./);
  await you.reads(/^annotated\.pgn, line 25, column 13 · game 3: Berg, Carl against Réti, Ben.*f6/, "[data-refused]");
  await listed(you, ANNA_WINS, ANNA_LOSES, "Castling in Chess960");
  await checkAccessible(you);

  const dataTransfer = await you.page.evaluateHandle(
    (text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "again.pgn"));
      return data;
    },
    readFileSync(FILE, "utf8"),
  );
  await you.page.dispatchEvent("main", "drop", { dataTransfer });
  await you.hears(/No game was added\. 3 were already in your library\./);

  await you.press("Paste or type");
  await you.fill("The games", '[White "<b>Ida</b>"]\n1. e4 e5 2. Ke3');
  await you.press("Add to the library", "Change the text myself");
  await eventually(() => you.page.evaluate(() => String(getSelection())), "1. e4 e5 2. Ke3");
  await you.page.keyboard.insertText("1. e4 e5 2. Ke2 *");
  await you.press("Add to the library");
  await you.reads(/^<b>Ida<\/b> against Black\n/, ".game-card b");

  await you.fill("Search by player", "anna muller");
  await listed(you, ANNA_WINS, ANNA_LOSES);
  await you.hears(/2 games found/);
  await you.page.getByText("Opening, date and more").click();
  await you.page.getByLabel("Result", { exact: true }).selectOption({ label: "anna lost" });
  await listed(you, ANNA_LOSES);
  await you.page.getByLabel("Result", { exact: true }).selectOption({ label: "White won" });
  await listed(you, ANNA_WINS, ANNA_LOSES);
  await you.fill("Opening", "sicilian");
  await you.reads("No game found", ".shelf h2");
  await you.fill("Opening", "");
  await you.fill("From", "soon");
  await you.reads(/"soon" is not a date/, ".fault");
  await you.fill("From", "2024");
  await listed(you, ANNA_WINS);
  const exported = await you.page.request.get(
    await you.page.getByRole("link", { name: "Export these" }).getAttribute("href"),
  );
  assert.deepEqual((await exported.text()).match(/\[White .*/g), ['[White "Müller, Anna"]']);

  await you.press(`Delete ${ANNA_WINS}`);
  await you.reads("No game found", ".shelf h2");
  await eventually(() => focused(you), "Undo");
  await keys(you, "Enter");
  await listed(you, ANNA_WINS);
  await you.hears(/One game is back\./);

  await you.press("Paste or type");
  await you.fill("The games", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  await you.press("Add to the library");
  await you.page.getByRole("link", { name: /^A position/ }).click();
  await you.seesBoard("6k1/5ppp/8/8/8/8/8/R3K3");
});

visit(
  "the analysis board steps through variations by key, takes other moves, and plays on",
  async (you) => {
    await openImported(you, 0);
    await you.reads(/A short game with a lesson about f7\./);
    await keys(you, "ArrowRight", "ArrowRight");
    await you.hears(/1… e5\. .* It goes on with Bc4 or Nf3\./);
    await keys(you, "ArrowRight");
    await you.hears(/The bishop looks at the weakest square\. A green arrow from c4 to f7\. A red ring on f7\./);
    assert.deepEqual([await you.all("data-arrow"), await you.all("data-ring")], [["c4f7"], ["f7"]]);
    await you.reads(/9:58\n.*9:51$/, ".time");
    await keys(you, "ArrowDown", "ArrowRight", "ArrowDown", "End");
    await you.seesBoard("rnbqkbnr/ppp2ppp/3p4/4p3/3PP3/5N2/PPP2PPP/RNBQKB1R");
    await you.hears(/Variation: 2\. Nf3\..*White is a little better\./s);
    await checkAccessible(you);
    await keys(you, "Escape");
    await standsAt(you, "1… e5");

    await you.drag("e4", "e5");
    await you.reads(/e5/, ".sentence[data-tone=refusal]");
    assert.deepEqual(await you.all("data-ring"), ["e5"]);
    await you.drag("f2", "f4");
    await standsAt(you, "2. f4");
    await you.page.locator(".typed input").fill("exf4");
    await keys(you, "Enter");
    await standsAt(you, "2… exf4");

    await eventually(() => you.page.evaluate(() => history.state.bookmark.place.moves.length), 4);
    await you.press("Settings", "Play on", "The computer", "Start the game");
    await you.page.waitForURL(/\/games\//);
    const { fen, players } = await you.view();
    assert.equal(fen, "rnbqkbnr/pppp1ppp/8/8/4Pp2/8/PPPP2PP/RNBQKBNR w KQkq - 0 3");
    assert.equal(players.black.computer, true);
    await you.page.goBack();
    await standsAt(you, "2… exf4");
  },
  { viewport: SCREENS.desktop },
);

visit(
  "on a small phone a Chess960 game castles, and goes on as Chess960",
  async (you) => {
    await openImported(you, 2);
    await you.touch("f1");
    await eventually(() => you.squares("data-target"), ["b1", "e1", "g1"]);
    await you.touch("b1");
    await you.seesBoard("1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/2KR2R1");
    await you.press("One move back", "To the last move");
    await you.seesBoard("2kr2r1/pppppppp/8/8/8/8/PPPPPPPP/1R3RK1");
    await you.hears(/The game ends here: Draw\./);
    await you.press("To the start");
    await checkAccessible(you);
    assert.equal(await you.page.evaluate(() => document.documentElement.scrollWidth), 320);
    await you.press("Play on", "A friend", "Start the game");
    await you.page.waitForURL(/\/games\//);
    assert.equal((await you.view()).chess960, true);
  },
  { viewport: SCREENS["small phone"], hasTouch: true },
);
