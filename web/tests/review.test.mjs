import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { OWN_WINDOW, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const BACK_RANK = "4r1k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";

visit("a finished game is reviewed, and its deciding moment can be stepped through and saved", async (you) => {
  await you.startGame({ fen: BACK_RANK, white: "Anna", black: "Ben" });
  await you.play("d1d7 e8e1");
  await you.press("Review");
  await you.reads("One moment decided this game.", ".headline");
  await checkAccessible(you);
  await you.press("First moment");
  await you.reads("Moment 1 · 1. Rd7?? · Blunder", ".headline");
  assert.match(await you.text(".sentence .text"), /^This allows checkmate with Re1#\. Your king is shut in/);
  assert.ok((await you.all("data-arrow")).includes("e8e1"));
  await checkAccessible(you);

  await eventually(() => you.page.evaluate(() => history.state.bookmark.place.moves), ["d1d7"]);
  await you.page.reload();
  await you.press("What happens");
  await you.reads("What happens: 1… Re1#", ".headline");
  await you.press("Back to the game", "Better move");
  await eventually(() => you.text(".headline"), /^Better move: 1\. /);

  const graph = you.page.getByRole("slider", { name: "Winning chances" });
  await graph.press("End");
  const praise = "Checkmate. Well played! The white king is shut in on the back rank by its own pieces.";
  await you.reads(praise, ".sentence .text");
  assert.equal(await graph.getAttribute("aria-valuetext"), "1… Re1#: White 0%, Black 100%");

  await you.press("Moves");
  await you.reads("1… Re1#", ".tree [aria-current]");

  await you.press("Save with comments");
  const text = you.page.getByRole("dialog").getByRole("textbox");
  await eventually(() => text.inputValue(), /\[White "Anna"\].*1\. Rd7 \$4 \{/s);
  await you.page.keyboard.press("Escape");

  await you.press("What to practise");
  await you.reads("One thing for Anna to practise", ".headline");
  await you.press("Practise this");
  await you.page.waitForURL(/practice\/back-rank-mate$/);
});

visit(
  "a review shows how far it is, and says why a game that is still being played has none",
  async (you) => {
    await you.startGame();
    const review = new URL(you.page.url()).pathname.replace("/games/", "/review/game/");
    await you.open(review);
    await you.reads("This game is still being played. You can review it when it is over.", ".notice p");
    await you.page.goBack();
    await you.page.locator(".board").waitFor();
    await you.play("f2f3 e7e5 g2g4 d8h4");
    await you.button("Review").waitFor();
    await you.page.route("**/api/games/*/review?*", (route) =>
      route.fulfill({ status: 202, json: { waiting: false, progress: 0.4, moments: [] } }),
    );
    await you.open(review);
    await eventually(() => you.page.getByRole("progressbar").evaluate((bar) => bar.value), 0.4);
    await you.page.unrouteAll({ behavior: "wait" });
    await you.reads(/decided this game\.$/, ".headline");
  },
  OWN_WINDOW,
);
