import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { checkAccessible } from "./support/axe.mjs";
import { OWN_WINDOW, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const SAID = ".rule .sentence";
const follow = (you, name) => you.page.getByRole("link", { name, exact: true }).click();
const showBoard = (you) => you.page.locator(".rule-board [data-active]").scrollIntoViewIfNeeded();

async function type(you, text) {
  await you.page.locator(".rule .typed input").fill(text);
  await you.page.keyboard.press("Enter");
}

visit("a rule's diagram is played by drag, tap, key and typing, and follows the rule set", async (you) => {
  await you.open("/rules");
  await you.page.getByText("Rules: Tournament rules").click();
  await you.choose(/^TCG Toys/);
  await follow(you, "The knight");
  await showBoard(you);
  await you.drag("d4", "d6");
  await you.reads(/A knight jumps in an L/, SAID);
  await checkAccessible(you);
  await showBoard(you);
  await you.tap("d4", "b3");
  await you.hears(/White moves the knight from d4 to b3/);
  await type(you, "Na1");
  await eventually(() => you.all("data-dot"), ["b3", "c2"]);
  await you.page.locator("[data-square=a1]").focus();
  for (const key of ["Enter", "ArrowUp", "ArrowRight", "ArrowRight", "Enter"]) await you.page.keyboard.press(key);
  await you.hears(/from a1 to c2/);
  await you.press("Start again");
  await you.seesBoard("8/8/8/2PPP3/3N4/8/8/8");
  assert.equal(await you.page.getByRole("link", { name: "Practise this" }).getAttribute("href"), "/learn/knight");

  await you.open("/rules/fifty-moves");
  await you.reads(/the game is a draw by itself/, ".rule-words");
  const inking = (piece) => getComputedStyle(piece).printColorAdjust;
  assert.equal(await you.page.$eval(".rule-board [data-piece]", inking), "exact");
  await type(you, "Rc4");
  await you.reads(/Draw after fifty moves/, SAID);
});

visit("a refusal and an ending open their rules over the game, which stays as it is", async (you) => {
  await you.startGame({ rules: "schmidt", fen: "4k3/8/8/b7/8/2N5/3p4/3K4 w" });
  await you.tap("d1", "d3");
  await follow(you, "See the rule");
  await you.reads("The king", "dialog h2");
  await you.page.keyboard.press("Escape");
  await you.reads(/A king moves just one square/);
  await eventually(() => you.page.evaluate(() => document.activeElement.ariaLabel), "See the rule");
  await you.play("d1d2");
  await you.reads(/Too few pieces/);
  await follow(you, "See the rule");
  await you.reads(/^The game is a draw as soon as/, ".rule-words");
  await type(you, "Kxd4");
  await you.reads(/Too few pieces/, SAID);
  assert.deepEqual((await you.view()).moves, ["d1d2"]);
});

visit(
  "the leaflet prints on four pages, with a picture for each rule",
  async (you) => {
    await you.page.addInitScript(() => {
      localStorage.setItem("touchmove.rulebook", '"schmidt"');
      window.print = () => document.body.setAttribute("data-printed", "");
    });
    await you.open("/rules");
    await you.press("Anleitung drucken");
    await eventually(() => you.all("data-printed"), [""]);
    const drawn = await you.page.$$eval(".leaflet img", (all) => all.filter((img) => img.naturalWidth > 0).length);
    assert.equal(drawn, 35);
    await you.reads(/Anleitung von Schmidt.*Zu wenige Figuren.*trockenen Tuch/s, ".leaflet");
    const pdf = await you.page.pdf({ format: "A4" });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 4);
  },
  { ...OWN_WINDOW, locale: "de-DE" },
);

visit("a game of Chess960 is set up, castled in, and saved as a diagram", async (you) => {
  await you.open();
  await you.press("With names, a clock or other rules");
  await you.page.getByText("Head start, rules and more").click();
  await you.page.getByRole("switch", { name: /^Chess960/ }).click();
  await you.fill("Number (0–959)", "3");
  await you.reads(/bishop, queen, knight, knight, rook, king, rook,? and bishop/i, ".first-ranks");
  await you.page.locator("dialog [type=submit]").click();
  await you.reads(/This is Chess960, position 3/);
  await you.tap("f1", "e1");
  await you.reads(/You can't castle now: the white knight on d1 is in the way/);
  await you.play("f1g1");
  await you.play("f8g8", "drag");
  await you.seesBoard("bqnnrrkb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRRKB");

  await you.press("Settings", "Diagram");
  await you.fill("Mark the moves of", "e4");
  await you.reads(/no piece on e4/, "dialog .fault");
  await you.fill("Mark the moves of", "c1");
  await eventually(() => you.page.locator(".diagram-preview").getAttribute("src"), /moves_of=c1/);
  await checkAccessible(you);
  await you.fill("Your own arrows", "e2e9");
  await you.reads(/e2e9|e9/, "dialog .fault");
  await you.choose("Colour");
  const saved = () => you.page.getByRole("link", { name: "Save as SVG" }).getAttribute("href");
  await eventually(saved, /style=wood&moves_of=c1/);
  const [download] = await Promise.all([you.page.waitForEvent("download"), follow(you, "Save as SVG")]);
  assert.match(await readFile(await download.path(), "utf8"), /<title>bqnnrrkb\/pppppppp\//);

  // A step to g1 and castling end on the same square for White, and Black's king does not move at all.
  await you.startGame({ chess960: true, fen: "6kr/7p/8/8/8/8/7P/5K1R w Hh" });
  await you.play("f1g1 g8h8");
  await you.seesBoard("5rk1/7p/8/8/8/8/7P/6KR");
});
