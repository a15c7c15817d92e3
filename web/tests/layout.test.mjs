import assert from "node:assert/strict";
import { SCREENS } from "./support/browser.mjs";
import { visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

/** Runs in the page: whatever is cut off, covered or has to be scrolled to. */
function outOfView() {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("the page scrolls");
  const board = document.querySelector(".board").getBoundingClientRect();
  for (const part of document.querySelectorAll(".board, .sentence, .player, .palette, .actions .button")) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const name = `${part.className} ${part.textContent}`;
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) faults.push(`${name} is cut off`);
    if (part.matches(".board")) continue;
    if (part.matches(".sentence") && part.scrollHeight > part.clientHeight) faults.push(`${name} scrolls`);
    const apart =
      right <= board.left + 1 || left >= board.right - 1 || bottom <= board.top + 1 || top >= board.bottom - 1;
    if (!apart) faults.push(`${name} covers the board`);
  }
  return faults;
}

/** Checks each screen size, and returns where the board is on each. */
async function checkSizes(you) {
  const boards = {};
  for (const [name, size] of Object.entries(SCREENS)) {
    await you.page.setViewportSize(size);
    await eventually(async () => ({ [name]: await you.page.evaluate(outOfView) }), { [name]: [] });
    boards[name] = await you.page.locator(".board").boundingBox();
  }
  return boards;
}

// German has the longer sentences.
const GERMAN = { locale: "de-DE" };

visit(
  "board and sentence are in view at six sizes, and no sentence moves the board",
  async (you) => {
    await you.startGame({ white: "Maximiliane Sophie", black: "Ben", clock: { seconds: 5400, delay: 5 } });
    const boards = await checkSizes(you);
    await you.play("e2e4 e7e5 f1c4 b8c6 d1h5");
    await you.drag("f7", "f6");
    await you.reads(/h5/, "[data-tone=refusal]");
    assert.deepEqual(await checkSizes(you), boards);
    await you.play("g8f6 h5f7");
    await you.button("Revanche").waitFor();
    assert.deepEqual(await checkSizes(you), boards);
  },
  GERMAN,
);

visit(
  "a row that is crowded by a claim still fits",
  async (you) => {
    await you.startGame({ fen: "4k3/8/8/8/8/8/8/R3K3 w - - 99 100", clock: { seconds: 600 } });
    await you.button("Remis verlangen").waitFor();
    await checkSizes(you);
  },
  GERMAN,
);

visit(
  "board and sentence are in view face to face, and when asking the referee",
  async (you) => {
    await you.startGame();
    await you.press("Gegenüber");
    await you.tap("a1", "a4");
    await you.reads(/a2/);
    await checkSizes(you);
    await you.open("/referee");
    const boards = await checkSizes(you);
    await you.press("Fragen");
    await you.button("Weiterspielen").waitFor();
    assert.deepEqual(await checkSizes(you), boards);
  },
  GERMAN,
);

visit(
  "on a small phone, names and the answers to a question show in full",
  async (you) => {
    await you.startGame({ white: "Maximiliane", black: "Charlotte", clock: { seconds: 300 } });
    await you.press("Aufgeben");
    await you.button("Charlotte").waitFor();
    for (const size of [SCREENS["small phone"], { width: 568, height: 320 }]) {
      await you.page.setViewportSize(size);
      await eventually(() => you.cutShort(".answers span, .player-name"), []);
    }
    await checkSizes(you);
    await you.page.setViewportSize(SCREENS["small phone"]);
    await you.press("Einstellungen");
    await you.button("Diagramm").waitFor();
    assert.deepEqual(await you.cutShort("dialog .tools, dialog .tools span"), []);
  },
  GERMAN,
);

visit(
  "the keypad leaves the board and the task in view",
  async (you) => {
    await you.open("/learn/writing");
    await you.press(/^Los/, "d");
    await checkSizes(you);
  },
  GERMAN,
);
