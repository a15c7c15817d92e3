import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { OWN_WINDOW, server, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

/**
 * Runs in the page, since a round trip to the test for each of some 500 steps would cost more than the steps do. It goes
 * from a stage's first screen to the next stage's, and returns the stars that it was shown.
 */
async function doStage({ exercises, solutions }) {
  const find = (selector) => document.querySelector(selector);
  const until = (look) =>
    new Promise((found, fail) => {
      const timer = setTimeout(() => fail(new Error(`${look} at: ${document.body.textContent}`)), 60_000);
      const check = () => {
        const seen = look();
        if (!seen) return;
        clearTimeout(timer);
        watcher.disconnect();
        found(seen);
      };
      const watcher = new MutationObserver(check);
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      check();
    });
  const lastHeard = () => find("[role=log] p:last-child");
  async function act(action) {
    const before = lastHeard();
    await action();
    await until(() => lastHeard() !== before);
  }
  async function type(step) {
    Object.assign(find(".typed input"), { value: step }).dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((drawn) => setTimeout(drawn));
    find(".typed").requestSubmit();
  }
  const by = {
    move: type,
    writing: type,
    square: (square) => find(`[data-square=${square}]`).click(),
    answer: (number) => find(`.quiz button:nth-child(${number})`).click(),
  };

  const stars = [];
  (await until(() => !find(".confetti") && find(".poster [data-look=primary]"))).click();
  for (const [index, { steps }] of solutions.entries()) {
    await until(() => lastHeard()?.textContent.startsWith(`Exercise ${index + 1} of`));
    for (const step of steps) await act(() => by[exercises[index].input](step));
    stars.push(find(".sentence .stars")?.ariaLabel ?? find(".sentence").textContent);
    if (!find(".sentence .stars")) return stars;
    find(".answers [data-look=primary]").click();
  }
  (await until(() => find(".confetti") && (find(".next-lesson") ?? find(".poster-links a")))).click();
  return stars;
}

visit(
  "a child goes through every lesson, and the host sees it",
  async (you) => {
    const get = async (route) => (await you.page.request.get(`/api/lessons${route}`)).json();
    await you.enterAs("Mia", "/");
    await you.page.getByRole("link", { name: /^Learn chess/ }).click();
    await you.page.getByRole("link", { name: "Start here The board" }).click();
    const cards = (await get("")).chapters.flatMap((chapter) => chapter.stages);
    for (const { id, title } of cards) {
      await you.reads(title, "h1");
      const [{ exercises }, solutions] = await Promise.all([get(`/${id}`), get(`/${id}/solutions`)]);
      const stars = await you.page.evaluate(doStage, { exercises, solutions });
      assert.deepEqual({ id, stars }, { id, stars: exercises.map(() => "Three stars") });
    }
    await you.reads("651 of 651 stars", ".star-jar b");
    await checkAccessible(you);

    await you.open(server.hostLink());
    await you.page.getByRole("link", { name: /^Who has learned what/ }).click();
    await you.reads(new RegExp(`^Mia 36651${"3".repeat(cards.length)}$`, "m"), "tbody tr");
    await checkAccessible(you);
  },
  OWN_WINDOW,
);

visit("a lesson is done with only the keyboard and what is announced", async (you) => {
  const { keyboard } = you.page;
  const heard = (expected) => you.reads(expected, "[role=log] p:last-child");
  const focused = () =>
    you.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.slice(0, 60));
  async function tabTo(name, key = "Tab") {
    for (let presses = 0; !name.test(await focused()); presses += 1) {
      assert.ok(presses < 30, `${name} cannot be reached`);
      await keyboard.press(key);
    }
  }
  async function say(text, answer) {
    await keyboard.type(`${text}\n`);
    await heard(answer);
  }
  async function next(expected) {
    await eventually(focused, "Next");
    await keyboard.press("Enter");
    await heard(expected);
  }

  await you.open("/learn/capturing");
  await heard(/^Land on an enemy piece/);
  await eventually(focused, "Capturing");
  await tabTo(/^Let's go/);
  await keyboard.press("Enter");
  await heard(/^Exercise 1 of 6\. White: bishop on c1\. Black: rook on g5\. Capture the rook\./);
  await tabTo(/^e2, empty/);
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowDown", "Enter"]) await keyboard.press(key);
  for (const key of Array(4).fill(["ArrowUp", "ArrowRight"]).flat()) await keyboard.press(key);
  assert.equal(await focused(), "g5, black rook, you can move here");
  await keyboard.press("Enter");
  await heard(/^White captures the rook on g5 with the bishop from c1\. .* Three stars$/);

  await next(/An arrow points from a1 to a5\. May your rook capture the knight on a5\? 1: Yes\. 2: No\.$/);
  await tabTo(/move or a question/i);
  await say("1", "Not quite. Your own knight stands on a5. You can't capture your own pieces.");
  await say("no", /Two stars$/);

  await next(/White: rook on c1\. Black: pawn on c5 and pawn on d6\./);
  await say("Rxc5", /Ouch! Black captures the rook on c5 with the pawn from d6\. The move is taken back\.$/);
  await say("what attacks c5", /pawn on d6/);
  await say("Rd2", /^A rook moves only in straight lines/);
  for (const square of ["d1", "d6", "c6"]) await say(`R${square}`, new RegExp(`(to|on) ${square}`));
  await say("Rc5", /Two stars$/);

  await next(/^Exercise 4 of 6/);
  await tabTo(/^Hint/, "Shift+Tab");
  for (const hint of [/^The bishop protects the knight/, /^Look at the white queen/, /from d1 to h5: Qd1xh5$/]) {
    await keyboard.press("Enter");
    await heard(hint);
  }
  await tabTo(/move or a question/i);
  for (const square of ["h5", "f7", "b7"]) await say(square, new RegExp(`(to|on) ${square}`));
  await say("d5", /One star$/);

  for (const [number, moves] of [
    [5, ["Nf6", "Nd7", "Nc5"]],
    [6, ["Bg2", "Bb7", "Ra6", "Rg6"]],
  ]) {
    await next(new RegExp(`^Exercise ${number} of 6`));
    for (const move of moves) await say(move, new RegExp(`(to|on) ${move.slice(1)}`));
  }
  await next("Lesson complete! Two stars");
  await tabTo(/^Next: Protecting/);
  await checkAccessible(you);
});

visit("a wrong move is punished on the board and taken back, and a stage prints with its answers", async (you) => {
  await you.open("/learn/capturing");
  await checkAccessible(you);
  await you.press("Let's go!", "Exercise 3");
  await you.drag("c1", "c5");
  await you.seesBoard("8/8/8/2p5/8/8/8/8");
  await checkAccessible(you);
  await you.press("Try again");
  await you.seesBoard("8/8/3p4/2p5/8/8/8/2R5");

  await you.open("/learn/writing");
  await you.press("Let's go!", "d", "x", "Done");
  await you.reads(/I can't read "dx"/);
  assert.deepEqual(await you.all("data-arrow"), ["d2d4"]);
  await you.press("d", "5", "Rub out", "4");
  await you.reads("d4", ".headline");
  await checkAccessible(you);
  await you.press("Done");
  await you.reads(/it looks like this: d4/);

  await you.open("/learn/notation");
  await you.press("Let's go!", "Hint");
  await you.reads("White plays e4", ".reminder");

  await you.open("/learn/notation/sheet");
  await you.reads(/^e4\nNf3\nBxf7\+\n/, ".to-read");

  await you.open("/learn/promotion");
  await you.press("Let's go!", "Exercise 2");
  await eventually(() => you.all("data-token"), ["b8", "h2", "h7"]);
  await you.tap("b7", "b8");
  await you.press("Queen");
  await eventually(() => you.all("data-token"), ["h2", "h7"]);

  await you.open("/learn/promotion/sheet");
  await you.reads("c8=Q# (also right: c8=R#)", "section + section li:last-child");
  const allDrawn = () => [...document.images].filter((image) => image.naturalWidth > 0).length;
  await eventually(() => you.page.evaluate(allDrawn), 12);
  await checkAccessible(you);
  assert.equal((await you.page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
});
