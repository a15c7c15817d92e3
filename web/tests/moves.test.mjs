import assert from "node:assert/strict";
import { OWN_WINDOW, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
const CASTLING = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1";

visit(
  "one touch starts a game, and fingers play it to checkmate and a rematch",
  async (you) => {
    await you.open();
    await you.page.getByRole("button", { name: /^Play together/ }).tap();
    await you.seesBoard(START);
    await you.touch("g1");
    await eventually(() => you.squares("data-target"), ["f3", "h3"]);
    await you.play("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7", "touch");
    await you.reads(/Checkmate! White wins/);
    assert.deepEqual(await you.squares("data-last"), ["f7", "h5"]);
    assert.deepEqual(await you.squares("data-checked"), ["e8"]);
    assert.equal(await you.page.getByRole("img", { name: "Captured: Pawn" }).count(), 1);
    await you.press("Rematch");
    await you.seesBoard(START);
  },
  { hasTouch: true, isMobile: true },
);

visit("castling on both wings, by dragging the king two squares or onto its rook", async (you) => {
  await you.startGame({ fen: CASTLING });
  await you.play("e1g1 e8a8", "drag");
  await you.seesBoard("2kr3r/pppppppp/8/8/8/8/PPPPPPPP/R4RK1");
  await you.startGame({ fen: CASTLING });
  await you.play("e1a1 e8g8");
  await you.seesBoard("r4rk1/pppppppp/8/8/8/8/PPPPPPPP/2KR3R");
});

visit("en passant takes the pawn that passed", async (you) => {
  await you.startGame();
  await you.play("e2e4 a7a6 e4e5 d7d5 e5d6", "drag");
  await you.seesBoard("rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR");
});

visit(
  "promotion asks for a piece, even if the picker opens under the finger, and can be called off",
  async (you) => {
    await you.startGame({ fen: "7k/P7/8/8/8/8/1p5P/7K w - - 0 1" });
    await you.touch("a7", "a8");
    await you.press("Cancel");
    await you.seesBoard("7k/P7/8/8/8/8/1p5P/7K");
    await you.play("a7a8n b2b1q", "touch");
    await you.seesBoard("N6k/8/8/8/8/8/7P/1q5K");
    await you.reads(/Check!/);
    assert.deepEqual(await you.all("data-arrow"), ["b1h1"]);
  },
  { hasTouch: true, isMobile: true },
);

visit(
  "a pinned piece slides back, and an arrow comes from the piece that pins it",
  async (you) => {
    await you.startGame({ fen: "4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1" });
    await you.drag("e2", "c3");
    await you.reads(/knight on e2 is pinned/);
    await you.hears(/knight on e2 is pinned/);
    assert.deepEqual(await you.all("data-arrow"), ["e7e1"]);
    const offset = async () => {
      const [piece, square] = await Promise.all(
        ["[data-on=e2]", "[data-square=e2]"].map((part) => you.page.locator(part).boundingBox()),
      );
      return Math.round(Math.hypot(piece.x - square.x, piece.y - square.y));
    };
    await eventually(offset, 0);
    await you.play("e1d1");
    assert.deepEqual(await you.all("data-arrow"), []);
  },
  { reducedMotion: "no-preference" },
);

visit("a blocker gets a ring, and a piece of the wrong side is refused by the server", async (you) => {
  await you.startGame();
  await you.tap("a1", "a4");
  await you.reads(/a2/);
  assert.deepEqual(await you.all("data-ring"), ["a2"]);
  await you.drag("e7", "e5");
  await you.reads(/turn/);
  await you.seesBoard(START);
});

visit("castling through check shows the attacker and the square", async (you) => {
  await you.startGame({ fen: "4k3/8/8/8/8/8/5r2/4K2R w K - 0 1" });
  await you.tap("e1", "g1");
  await you.reads(/f1/);
  assert.deepEqual(await you.all("data-arrow"), ["f2f1"]);
  assert.deepEqual(await you.all("data-cross"), ["f1"]);
});

visit("a change of mind is no move: another piece, the same piece, a drop beside the board", async (you) => {
  await you.startGame();
  await you.tap("e2", "d2");
  await eventually(() => you.squares("data-target"), ["d3", "d4"]);
  await you.tap("d2");
  await eventually(() => you.squares("data-target"), []);
  await you.drag("e2", [200, 5]);
  await you.play("g1f3");
  assert.deepEqual((await you.view()).moves, ["g1f3"]);
});

visit(
  "a legal move shows before the server answers, and a quick reply waits its turn",
  async (you) => {
    await you.page.routeWebSocket(/games.*live/, (socket) => {
      const real = socket.connectToServer();
      real.onMessage((view) => JSON.parse(view).moves.length === 0 && socket.send(view));
    });
    await you.startGame();
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await you.page.route("**/steps?*", (route) => released.then(() => route.continue()));
    await you.tap("e2", "e4");
    await you.seesBoard("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR");
    await you.tap("e7", "e5");
    release();
    await eventually(async () => (await you.view()).moves, ["e2e4", "e7e5"]);
  },
  OWN_WINDOW,
);

visit("a piece that is captured while it is held is let go", async (you) => {
  await you.startGame();
  await you.play("e2e4 d7d5");
  await you.page.mouse.move(...(await you.centre("d5")));
  await you.page.mouse.down();
  await you.page.mouse.move(...(await you.centre("d4")));
  await eventually(() => you.all("data-dragged"), ["true"]);
  const game = `/api${new URL(you.page.url()).pathname}`;
  const { seats } = await (await you.page.request.get(`${game}/seats`)).json();
  const headers = { Authorization: `Bearer ${seats.white}` };
  await you.page.request.post(`${game}/steps`, { headers, data: { ply: 2, step: "e4d5" } });
  await eventually(() => you.plies(), 3);
  assert.deepEqual(await you.all("data-dragged"), []);
  await you.page.mouse.up();
  await you.play("d8d5");
});

visit("the move list steps back through the game without changing it", async (you) => {
  await you.startGame();
  await you.play("e2e4 d7d5 e4d5");
  await you.press("One move back");
  await you.seesBoard("rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR");
  await you.page.keyboard.press("Home");
  await you.seesBoard(START);
  await you.press("1. e4");
  await you.reads(/After 1\. e4/);
  await you.press("Back to the game");
  await you.play("d8d5");
});

visit("a flipped board and a face-to-face board both play", async (you) => {
  await you.startGame();
  await you.press("Flip");
  await you.page.reload();
  await you.sitsAs("Black");
  assert.ok((await you.centre("e8"))[1] > (await you.centre("e1"))[1]);
  await you.play("e2e4", "drag");
  await you.press("Flip", "Face to face");
  await eventually(() => you.page.locator(".piece[data-turned] [data-piece^=black]").count(), 16);
  await you.play("e7e5");
  await you.page.locator(".stage-far").getByRole("button", { name: "Take back" }).click();
  await you.reads(/Waiting for an answer from White/, ".stage-far .sentence");
  await you.page.locator(".stage-desk").getByRole("button", { name: "Yes" }).click();
  await eventually(() => you.plies(), 1);
  for (const name of ["Resign", "Yes, resign", "Rematch"]) {
    await you.page.locator(".stage-desk").getByRole("button", { name }).click();
  }
  await you.sitsAs("Black");
});

visit("typed moves are played, or refused with their reason", async (you) => {
  await you.startGame();
  await you.press("Settings", "Type or ask");
  await you.page.keyboard.type("Nf3\n");
  await eventually(() => you.plies(), 1);
  await you.page.keyboard.type("e7e4\n");
  await you.reads(/pawn/);
  await eventually(() => you.page.getByRole("textbox").inputValue(), "e7e4");
  await you.page.keyboard.type("e5\n");
  await you.seesBoard("rnbqkbnr/pppp1ppp/8/4p3/8/5N2/PPPPPPPP/RNBQKB1R");
});
