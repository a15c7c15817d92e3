import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { SCREENS } from "./support/browser.mjs";
import { visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

async function openImported(you, pgn) {
  await you.page.request.post("/api/library", { data: pgn });
  const { games } = await (await you.page.request.get("/api/library")).json();
  await you.open(`/library/${games[0].id}`);
  await you.button("Best moves").waitFor();
  return async () => {
    const text = await (await you.page.request.get(`/api/analysis/${games[0].id}/pgn`)).text();
    return text.split("\n\n")[1].replaceAll("\n", " ");
  };
}

visit(
  "a tried move is judged, annotated with the mouse, promoted, deleted and brought back",
  async (you) => {
    const saved = await openImported(you, "1. e4 e5 2. Nf3 Nc6 3. Bc4 (3. Bb5) *");
    await you.page.locator(".tree button", { hasText: "Nc6" }).click();
    await you.drag("f3", "e5");
    await you.reads("3. Nxe5?? · Blunder", ".headline");
    await you.hears(/Blunder\. .*knight on e5.* White [123]\d%, Black [678]\d%\./);
    assert.ok((await you.all("data-arrow")).includes("c6e5"));
    await you.reads("C44 Irish Gambit", ".opening");

    await you.page.mouse.move(...(await you.centre("d2")));
    await you.page.mouse.down({ button: "right" });
    await you.page.mouse.move(...(await you.centre("d4")));
    await you.page.mouse.up({ button: "right" });
    await you.press("Comment");
    await you.fill("Your comment", "Too greedy");
    await eventually(() => you.page.evaluate(() => sessionStorage.getItem("touchmove.comment")), /Too greedy/);
    await you.press("A mistake.");
    await checkAccessible(you);
    await you.press("Save", "Move up");
    const annotated = "1. e4 e5 2. Nf3 Nc6 3. Bc4 (3. Nxe5 $2 { [%cal Gd2d4] Too greedy }) (3. Bb5) *";
    await eventually(saved, annotated);

    await you.press("Delete");
    await you.reads("2… Nc6", ".tree [aria-current]");
    await you.press("Undo");
    await you.reads("A mistake. Too greedy", ".own-comment");
    assert.equal(await saved(), annotated);
    await checkAccessible(you);
  },
  { viewport: SCREENS.desktop },
);

visit(
  "a position from the referee gets the threat, the best moves, and rings by finger",
  async (you) => {
    await you.open("/referee");
    await you.press("FEN");
    await you.fill("FEN", "4r1k1/5ppp/8/8/8/8/5PPP/1N4K1 w - - 0 1");
    await you.press("Use this position", "Ask", "Analyse", "Threat");
    await you.reads(/^Suppose that Black could move now\. Re1# is checkmate\./, ".sentence .text");
    await you.press("Best moves");
    await you.reads(/^It deals with the threat of Re1#\./, ".sentence .text");
    await checkAccessible(you);
    await you.press("Show me");
    await you.reads(/^Best play: 1\. /, ".headline");

    await you.press("Arrows", "Red");
    await you.touch("e1");
    await you.hears(/A red ring on e1\./);
    await eventually(() => you.button("Undo").getAttribute("aria-disabled"), "false");
    await eventually(() => you.page.evaluate(() => history.state.bookmark.place.moves.length), 1);
    await you.page.reload();
    await eventually(() => you.all("data-ring"), ["e1"]);
  },
  { hasTouch: true },
);
