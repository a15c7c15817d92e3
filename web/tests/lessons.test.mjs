import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { OWN_WINDOW, server, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

/**
 * Runs in the page, since a round trip to the test for each of some 500 steps would cost more than the steps do. It goes
 * from a stage's first screen to the next stage's, and returns the stars that it was shown.
 */
async function doStage({ exercises, examples, solutions }) {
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
  (await until(() => !find(".confetti") && find(":is(.poster, .stage:has(.screening)) [data-look=primary]"))).click();
  for (const [index, { steps }] of solutions.entries()) {
    if (index > 0 && examples.some(({ precedes }) => precedes === index)) {
      (await until(() => find(".stage:has(.screening) [data-look=primary]"))).click();
    }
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
  "a child goes through the lessons up to the openings, and the host sees it",
  async (you) => {
    const get = async (route) => (await you.page.request.get(`/api/lessons${route}`)).json();
    await you.enterAs("Mia", "/");
    await you.page.getByRole("link", { name: /^Learn chess/ }).click();
    await you.page.locator(".stop").first().click();
    // Openings and endgames have tests of their own, because their drills differ each time.
    const cards = (await get("")).chapters.slice(0, -2).flatMap((chapter) => chapter.stages);
    for (const { id, title } of cards) {
      await you.reads(title, "h1");
      const [{ exercises, examples }, solutions] = await Promise.all([get(`/${id}`), get(`/${id}/solutions`)]);
      const stars = await you.page.evaluate(doStage, { exercises, examples, solutions });
      assert.deepEqual({ id, stars }, { id, stars: exercises.map(() => "Three stars") });
    }
    await you.open("/learn");
    await you.reads("651 of 951 stars", ".star-jar b");
    await checkAccessible(you);

    await you.open(server.hostLink());
    for (const name of [/^Teach a class/, "Who has learned what"]) await you.page.getByRole("link", { name }).click();
    await you.reads(/^Mia 3665100$/m, "tbody tr");
    await checkAccessible(you);
  },
  OWN_WINDOW,
);

visit("a double tap on a square that was right stays right", async (you) => {
  await you.open("/learn/rook/3");
  await you.press("My turn!");
  await you.button("Hint").waitFor();
  const asked = [];
  const note = (request) => request.method() === "POST" && asked.push(request.postDataJSON().step);
  you.page.on("request", note);
  await you.tap("b3", "b3", "b4");
  await eventually(() => asked, ["b3", "b4"]);
  you.page.off("request", note);
});

visit("a drill keeps its position through a reload, and brings another once it is solved", async (you) => {
  const dealt = async (action) => {
    const [answer] = await Promise.all([you.page.waitForResponse(/pawn-square\/5\?deal=/), action()]);
    return answer.json();
  };
  const first = await dealt(() => you.open("/learn/pawn-square/5"));
  assert.deepEqual(await dealt(() => you.page.reload()), first);
  await you.seesBoard(first.start.frame.fen.split(" ")[0]);
  await checkAccessible(you);

  const [file, rank] = first.start.legal.find(({ san }) => /^[a-h]/.test(san)).uci;
  const [way, last] = first.near === "white" ? [1, 8] : [-1, 1];
  for (let next = Number(rank) + way; next !== last + way; next += way) {
    const judged = you.page.waitForResponse(/pawn-square\/5\?lang/);
    await you.tap(`${file}${next - way}`, `${file}${next}`);
    if (next === last) await you.press("Queen");
    await you.seesBoard((await (await judged).json()).scene.frame.fen.split(" ")[0]);
  }
  await you.reads(/Your pawn has done it|Checkmate/);
  const second = await dealt(() => you.press("Another one"));
  assert.equal(second.deal, first.deal + 1);
  await you.seesBoard(second.start.frame.fen.split(" ")[0]);
});

visit("a wrong move is punished on the board and taken back, and a stage prints with its answers", async (you) => {
  await you.open("/learn/capturing");
  await checkAccessible(you);
  await you.press("Let's go!", "Exercise 3", "My turn!");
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
  await you.reads("d4", ".draft");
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

visit("a reload goes on in an exercise and in a puzzle, and a name is given without leaving the path", async (you) => {
  await you.open("/learn/rook");
  await you.press("Let's go!", "Exercise 2");
  await you.tap("c2", "c7");
  await eventually(() => you.all("data-token"), ["g3", "g7"]);
  await you.page.reload();
  await you.seesBoard("8/2R5/8/8/8/8/8/8");
  await you.tap("c7", "g7", "g7", "g3");
  await you.hears(/Three stars/);

  await you.open("/learn");
  await you.press("Who are you?");
  await you.fill("Your name", "Lina");
  await checkAccessible(you);
  await you.press("Come in");
  await you.button(/Lina/).waitFor();
  await you.reads(/^3 of/, ".star-jar b");
  assert.equal(await you.page.locator("dialog").count(), 0);

  await you.open("/practice/fork");
  await you.press("Skip");
  const { puzzle: first } = await (await you.page.request.get("/api/practice/next?theme=fork")).json();
  const { puzzle } = await (await you.page.request.get(`/api/practice/next?theme=fork&skip=${first.id}`)).json();
  await you.seesBoard(puzzle.turn.last.fen.split(" ")[0]);
  const { from, to } = puzzle.turn.hints.at(-1).marks.arrows[0];
  await you.tap(from, to);
  await you.reads("Right!", ".sentence .headline");
  await you.page.reload();
  await you.reads("Find the next move", ".sentence .headline");
});
