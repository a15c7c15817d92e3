import assert from "node:assert/strict";
import { OWN_WINDOW, server, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const AFTER_E4_E5 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR";
const FIRST_LOAD_LIMIT = 150_000;

visit(
  "the first load is under 150 kB",
  async (you) => {
    await you.open();
    await you.page.evaluate(() => document.fonts.ready);
    const files = await you.page.evaluate(() =>
      performance.getEntries().flatMap((entry) => ("transferSize" in entry ? [[entry.name, entry.transferSize]] : [])),
    );
    for (const part of [".js", ".css", ".woff2", "words"]) {
      assert.ok(
        files.some(([name, size]) => name.includes(part) && size > 0),
        `${part} was counted`,
      );
    }
    const total = files.reduce((sum, [, size]) => sum + size, 0);
    assert.ok(total < FIRST_LOAD_LIMIT, `${total} bytes`);
  },
  OWN_WINDOW,
);

visit("names, rules, a custom clock and a position go into the game, and names stay text", async (you) => {
  await you.open();
  await you.press("With names, a clock or other rules");
  await you.fill("Who plays White?", "<b>Anna</b>");
  await you.choose("Custom");
  await you.page.getByRole("switch", { name: "More time for one player" }).click();
  await you.fill("Minutes for White", "2");
  await you.fill("Minutes for Black", "7.5");
  await you.fill("Extra seconds", "4");
  await you.page.getByText("Head start, rules and more").click();
  await you.choose(/Schmidt/);
  await you.fill("Starting position (FEN)", "8/8/8/8/8/8/8/K7 w - - 0 1");
  await you.press("Start the game");
  await you.reads(/king/, ".field [role=alert]");
  await you.fill("Starting position (FEN)", "FEN: 4k3/pp6/8/8/8/8/PP6/4K3 w K -");
  await you.press("Start the game");
  await you.reads(/lets White castle with a rook on h1.*changed the FEN/, ".field [role=alert]");
  await you.press("Start the game");
  await you.seesBoard("4k3/pp6/8/8/8/8/PP6/4K3");
  await you.reads("Black\n<b>Anna</b>", ".player-name");
  await you.reads("7:30\n2:00", "[role=timer]");
  const { rules, clock } = await you.view();
  assert.deepEqual([rules, clock.control.increment], ["schmidt", 4]);
  await you.reads(/special rules/);
  await you.open();
  await you.press("With names, a clock or other rules", "Start the game");
  await you.page.waitForURL(/games/);
  const next = await you.view();
  assert.deepEqual([next.rules, next.clock], ["fide", null]);
});

visit("a game goes on after a reload, and the first screen lists it", async (you) => {
  await you.startGame({ white: "Cleo", black: "Dan" });
  await you.press("Resign", "Dan");
  await you.button("Rematch").waitFor();
  await you.startGame({ white: "Anna", black: "Ben" });
  await you.play("e2e4 e7e5");
  await you.page.reload();
  await you.seesBoard(AFTER_E4_E5);
  await you.page.getByRole("link", { name: "First screen" }).click();
  await you.reads(/Cleo against Dan.*Cleo wins/s, "[data-stage=over]");
  await you.page.getByRole("link", { name: /Anna against Ben/ }).click();
  await you.seesBoard(AFTER_E4_E5);
  await you.play("g1f3");
});

visit("when the server is killed the page says so, and sends a move that was made meanwhile", async (you) => {
  await you.startGame();
  await you.play("e2e4 e7e5");
  await server.kill();
  try {
    await you.reads(/connection is lost/);
    await you.tap("g1", "f3");
  } finally {
    await server.start();
  }
  await you.reads(/Black to move/);
  await you.play("b8c6");
  assert.deepEqual((await you.view()).moves, ["e2e4", "e7e5", "g1f3", "b8c6"]);
});

visit("another device watches, and cannot move", async (you, arrive) => {
  await you.startGame();
  const watcher = await arrive();
  await watcher.open(you.page.url());
  await watcher.reads(/You are watching/);
  await watcher.tap("d2", "d4");
  await you.play("e2e4 e7e5");
  await watcher.seesBoard(AFTER_E4_E5);
  assert.equal(await watcher.button("Resign").count(), 0);
});

visit("a game that does not exist is explained", async (you) => {
  await you.open("/games/nothing");
  await you.reads("This game cannot be opened", "h1");
});

visit(
  "a German browser gets German, and the switch is remembered",
  async (you) => {
    await you.startGame();
    await you.play("g1f3");
    await you.reads("Sf3", ".moves li button");
    await you.page.getByRole("gridcell", { name: "d8, schwarze Dame" }).waitFor();
    await you.tap("a8", "a5");
    await you.reads(/Turm/);
    await you.press("Einstellungen");
    await you.choose("English");
    await you.press("Close");
    await you.reads(/Black to move/);
    await you.page.reload();
    await you.reads("Nf3", ".moves li button");
    assert.deepEqual(await you.all("lang"), ["en"]);
  },
  { locale: "de-AT" },
);

visit(
  "the colours follow the system until the switch says otherwise",
  async (you) => {
    await you.open();
    assert.deepEqual(await you.all("data-theme"), ["dark"]);
    await you.press("Settings");
    await you.choose("Light");
    await you.page.reload();
    await eventually(() => you.all("data-theme"), ["light"]);
  },
  { colorScheme: "dark" },
);

visit(
  "a move makes a sound until sounds are turned off",
  async (you) => {
    await you.page.addInitScript(() => {
      window.tones = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.tones++;
    });
    const tones = () => you.page.evaluate(() => window.tones);
    await you.startGame();
    await you.play("e2e4");
    await you.hears(/e2 to e4/);
    const before = await tones();
    assert.ok(before > 0);
    await you.press("Settings");
    await you.page.getByRole("switch", { name: "Sounds" }).click();
    await you.press("Close");
    await you.play("e7e5");
    await you.hears(/e7 to e5/);
    assert.equal(await tones(), before);
  },
  OWN_WINDOW,
);

visit("Show more lists each game once, even after a move in an old one, and passes the focus on", async (you) => {
  const names = [..."ABCDEFGHIJKLM"];
  const listed = async () => (await you.text(".game-card b")).replace(/ against Black\n?/g, "");
  await you.open();
  const steps = [];
  for (const white of names) {
    steps.push(await you.gameElsewhere({ white }));
    await steps.at(-1)("white", 0, "e2e4");
  }
  await you.gameElsewhere({ white: "Nobody has moved" });
  await you.open();
  await eventually(listed, "MLKJIH");
  assert.equal(await steps[0]("black", 1, "e7e5"), 200);
  await you.button("Show more").press("Enter");
  await eventually(listed, "AMLKJIHGFEDC");
  await you.reads(/^H against/, ".game-card:focus");
  await you.press("Show more");
  await eventually(listed, "AMLKJIHGFEDCB");
  assert.equal(await you.button("Show more").count(), 0);
});
