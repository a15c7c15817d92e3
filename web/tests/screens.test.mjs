// A tour of the screens for axe, fingers and zoom. Those that take long to reach are checked by their own tests.

import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { SCREENS } from "./support/browser.mjs";
import { OWN_WINDOW, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const TALL_PHONE = { hasTouch: true, viewport: { width: 390, height: 844 } };
/** A window of 1280 by 720 at 200%, and the narrowest that WCAG asks for. */
const ZOOMED = [{ width: 640, height: 360 }, SCREENS["small phone"]];

/** Runs in the page. Links in a line of text are left out, and so is the command box while it is out of sight. */
function tooSmallForAFinger() {
  const top = [...document.querySelectorAll(":modal")].at(-1) ?? document;
  return [...top.querySelectorAll("a, button, input, select, summary")]
    .filter((control) => !control.matches("p a, .rule-link, .typed *"))
    .map((control) => control.closest("label") ?? control)
    .filter((target) => {
      const { width, height } = target.getBoundingClientRect();
      return target.checkVisibility() && Math.round(Math.min(width, height)) < 44;
    })
    .map((target) => target.outerHTML);
}

async function fitsAcross(you, size) {
  await you.page.setViewportSize(size);
  await eventually(() => you.page.evaluate(() => document.documentElement.scrollWidth), size.width);
}

async function check(you) {
  await checkAccessible(you);
  await eventually(() => you.page.evaluate(tooSmallForAFinger), []);
  for (const size of [...ZOOMED, you.page.viewportSize()]) await fitsAcross(you, size);
}

visit(
  "the first screen, a game and their dialogs suit axe, fingers and zoom",
  async (you) => {
    await you.startGame({ fen: "7k/P5pp/8/8/8/8/r7/6K1 w - - 0 1", clock: { seconds: 600 } });
    await you.play("g1h1 a2b2");
    await you.tap("h1", "h2");
    await you.reads(/rook on b2/);
    await check(you);
    await you.press("Face to face");
    await you.tap("a7", "a8");
    await you.button("Queen").waitFor();
    await check(you);
    await you.press("Cancel", "Settings");
    await you.page.getByRole("switch", { name: /^Face to face/ }).click();
    await fitsAcross(you, SCREENS.desktop);
    await you.play("a7a8q b2b8 a8b8");
    await you.reads(/Checkmate/);
    await check(you);
    await you.press("Save");
    await check(you);
    await you.press("Close", "Settings");
    await check(you);
    await you.open();
    await you.reads(/Checkmate/, "[data-stage=over]");
    await check(you);
    await you.press(/^Play the computer/);
    await you.page.getByText("Clock, pieces, coach and more").click();
    await you.choose("Custom");
    await check(you);
  },
  TALL_PHONE,
);

visit(
  "the referee, the clock, the rules, the lessons and the notices suit axe, fingers and zoom",
  async (you) => {
    await you.open("/referee");
    await check(you);
    await you.press("Ask");
    await you.button("Play on").waitFor();
    await check(you);
    await you.open("/clock");
    await you.press("Start the clock");
    await check(you);
    await you.open("/rules");
    await you.page.getByRole("link", { name: "The knight", exact: true }).waitFor();
    await check(you);
    await you.open("/learn/capturing");
    await you.page.getByRole("link", { name: "See the rule" }).click();
    await you.page.locator("dialog .board").waitFor();
    await check(you);
    await you.press("Close", "Let's go!", "Exercise 2", "My turn!");
    await you.button("Yes").waitFor();
    await check(you);
    await you.open("/small-games");
    await you.page.getByRole("link", { name: "The pawn war" }).waitFor();
    await check(you);
    await you.page.getByRole("link", { name: "The pawn war" }).click();
    await you.button("For two").waitFor();
    await check(you);
    for (const notice of ["/arrive", "/games/nothing"]) {
      await you.open(notice);
      await check(you);
    }
  },
  TALL_PHONE,
);

visit(
  "high contrast follows the device until the switch says otherwise",
  async (you) => {
    const darkSquare = () => you.page.$eval("[data-square=a1]", (square) => getComputedStyle(square).backgroundColor);
    await you.startGame();
    const usual = await darkSquare();
    await you.page.emulateMedia({ contrast: "more" });
    await eventually(() => you.all("data-contrast"), [""]);
    assert.notEqual(await darkSquare(), usual);
    await checkAccessible(you);
    await you.press("Settings");
    await you.page.getByRole("switch", { name: "High contrast" }).click();
    await you.open(you.page.url());
    assert.equal(await darkSquare(), usual);
  },
  OWN_WINDOW,
);

visit(
  "pieces glide, unless the device asks for less motion",
  async (you) => {
    const glides = () => you.page.$eval(".piece", (piece) => getComputedStyle(piece).transitionDuration !== "0s");
    await you.startGame();
    assert.equal(await glides(), true);
    await you.page.emulateMedia({ reducedMotion: "reduce" });
    await eventually(glides, false);
  },
  { reducedMotion: "no-preference" },
);
