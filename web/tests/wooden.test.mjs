import assert from "node:assert/strict";
import { OWN_WINDOW, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

async function paste(you, fen) {
  await you.press("FEN");
  await you.page.getByRole("textbox", { name: "FEN" }).fill(fen);
  await you.press("Use this position");
}

async function askAbout(you, fen) {
  await you.open("/referee");
  await paste(you, fen);
  await you.seesBoard(fen.split(" ")[0]);
  await you.press("Ask");
}

visit("a position is set up with the palette, and the referee finds what is wrong, then the mate", async (you) => {
  await you.open("/referee");
  await you.press("Clear", "white king");
  await you.tap("g6");
  await you.press("white rook");
  await you.tap("a1", "b1", "c1", "d1", "d1");
  await you.press("Take pieces off");
  await you.tap("b1");
  await you.drag("c1", [200, 5]);
  await you.drag("a1", "a8");
  await you.seesBoard("R7/8/6K1/8/8/8/8/8");
  await you.press("Ask");
  await you.reads(/king/, ".sentence[data-tone=refusal]");
  await you.tapTwice(you.button("Set up"), () => you.button("Clear").waitFor());
  await you.seesBoard("R7/8/6K1/8/8/8/8/8");
  const { x, y } = await you.button("black king").boundingBox();
  await you.drag([x + 10, y + 10], "g8");
  await you.choose("Black to move");
  await you.page.reload();
  await you.tapTwice(you.button("Ask"), () => you.reads(/Checkmate/));
  await you.reads(/Checkmate/);
  assert.deepEqual(await you.all("data-cross"), ["f7", "f8", "g7", "h7", "h8"]);
  await you.tap("g8", "f7");
  await you.reads(/kings may never stand next to each other/, ".sentence[data-tone=refusal]");
});

visit("the referee shows where any piece may go, judges a tried move, and plays on from there", async (you) => {
  await askAbout(you, "4k3/4r3/8/8/8/8/4N2P/4K3 w");
  await you.button("Play on").waitFor();
  await you.tap("e8");
  await eventually(() => you.squares("data-target"), ["d7", "d8", "f7", "f8"]);
  await you.tap("e2", "c3");
  await you.reads(/pinned/);
  assert.deepEqual(await you.all("data-arrow"), ["e7e1"]);
  await you.tap("h2", "h3");
  await you.press("Take back");
  await you.seesBoard("4k3/4r3/8/8/8/8/4N2P/4K3");
  await you.press("Play on");
  await you.page.waitForURL(/games/);
  await you.button("Resign").waitFor();
  await you.play("h2h4");
  await you.seesBoard("4k3/4r3/8/8/7P/8/4N3/4K3");
});

visit("the referee asks about castling where it matters, and goes by the answer", async (you) => {
  await askAbout(you, "4k3/8/8/8/8/8/8/4K2R w");
  await you.reads(/h1/);
  await you.press("No");
  await you.button("Play on").waitFor();
  await you.tap("e1");
  await eventually(() => you.squares("data-target"), ["d1", "d2", "e2", "f1", "f2"]);
});

visit("the referee keeps its answers through a takeback and a reload, and its set-up through Back", async (you) => {
  await you.open("/referee");
  await paste(you, "4k2r/8/8/8/8/8/6P1/6K1 w");
  await you.seesBoard("4k2r/8/8/8/8/8/6P1/6K1");
  await you.press("FEN", "Use this position", "Ask");
  await you.button("Play on").waitFor();
  await you.tap("g2", "g3");
  await you.press("No", "Take back");
  await you.reads(/White has/);
  await you.tap("g2", "g4");
  await you.reads(/allowed/);
  await you.tap("e8", "g8");
  await you.reads(/can't castle/);
  await you.page.reload();
  await you.seesBoard("4k2r/8/8/8/8/8/6P1/6K1");
  await you.button("Play on").waitFor();
  await you.tap("g2", "g4");
  await you.reads(/allowed/);
  await you.tap("e8", "g8");
  await you.reads(/can't castle/);
  await you.page.goBack();
  await you.button("Ask").waitFor();
});

visit("a new box is counted and set up, and the referee names armies at the wrong ends", async (you) => {
  await you.open("/rules");
  await you.fill("What do you want to know?", "how many peices are there");
  await you.page.locator(".rule-answers a").first().click();
  await you.press(/^64 squares/);
  await you.button("8 pawns").first().click();
  await you.reads(/counted 8 of the 32/, ".box-tally");
  await you.reads(/dry cloth/, ".box");
  await you.page.getByRole("link", { name: /^Which piece is this/ }).click();
  await you.choose("Bishop");
  await you.reads(/pointed hat/, ".piece-told");
  await you.page.getByRole("link", { name: /^Did we set it up right/ }).click();
  await you.press("Yes", "No");
  await you.reads(/The armies are at the wrong ends/, ".setup-words");
  await you.press("Now it's right", "Yes", "Yes", "Yes");
  await you.reads(/Your board is ready/, ".setup-words");

  await askAbout(you, "RNBKQBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbkqbnr w");
  await you.reads(/The armies are at the wrong ends/);
  await you.press("Turn round");
  await you.reads(/White has 20 moves/);
});

visit("the referee asks about the last move where it allows en passant", async (you) => {
  await askAbout(you, "4k3/8/8/3pP3/8/8/8/4K3 w");
  await you.press("Yes");
  await you.button("Play on").waitFor();
  await you.tap("e5");
  await eventually(() => you.squares("data-target"), ["d6", "e6"]);
});

visit("the referee rules on a fallen flag, and names the fault in a FEN", async (you) => {
  await askAbout(you, "4k3/8/8/8/8/8/8/3QK3 w - - 0 1");
  await you.press("Out of time", "White");
  await you.reads(/draw/);
  await you.press("Set up");
  await paste(you, "4k3/8/8/9x");
  await you.reads(/\w/, "[role=alert]");
});

visit(
  "the chess clock passes the turn, survives a reload, pauses, and lets a flag fall",
  async (you) => {
    let now = Date.UTC(2030, 0, 1);
    const pass = (seconds) => {
      now += 1000 * seconds;
      return you.page.clock.setFixedTime(now);
    };
    const tap = (side) => you.page.locator(`.face[data-side=${side}]`).click();
    await pass(0);
    await you.open("/clock");
    await you.press("Set the time");
    await you.choose("3 min +2 s");
    await you.press("Set the clock");
    await tap("black");
    await pass(10);
    await tap("white");
    await pass(30);
    await you.page.reload();
    await you.reads("2:30\n2:52", ".face-time");
    await you.press("Pause");
    await you.reads("Paused. It is your turn.\nPaused", ".face-hint");
    await you.press("Set the time", "Set the clock");
    await you.reads(/middle of a game/, "dialog");
    await you.press("Close");
    await pass(1000);
    await you.press("Start the clock");
    await pass(145.5);
    await you.reads("0:04.5\n2:52", ".face-time");
    await pass(5);
    await you.hears(/Time is up for Black/);
    await you.press("Start again", "Yes, start again");
    await you.reads("3:00\n3:00", ".face-time");
  },
  OWN_WINDOW,
);

visit(
  "without a wake lock, as on plain HTTP, a silent film keeps the screen awake",
  async (you) => {
    await you.page.addInitScript(() => {
      delete Navigator.prototype.wakeLock;
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        window.film = this;
        return play.call(this);
      };
    });
    await you.open("/clock");
    await you.press("Start the clock");
    await eventually(() => you.page.evaluate(() => window.film?.played.length > 0 && !window.film.paused), true);
    await you.page.getByRole("link", { name: "First screen" }).click();
    await eventually(() => you.page.evaluate(() => window.film.paused), true);
  },
  OWN_WINDOW,
);

visit(
  "a wake lock that is refused at first, as by Safari, is asked for again after a tap, and only once",
  async (you) => {
    await you.page.addInitScript(() => {
      window.asked = 0;
      const request = () =>
        ++window.asked > 1 ? Promise.resolve({ released: false, release() {} }) : Promise.reject();
      Object.defineProperty(Navigator.prototype, "wakeLock", { value: { request } });
    });
    const asked = () => you.page.evaluate(() => window.asked);
    await you.startGame({ clock: { seconds: 600 } });
    await eventually(asked, 1);
    await you.play("e2e4 e7e5");
    assert.equal(await asked(), 2);
  },
  OWN_WINDOW,
);
