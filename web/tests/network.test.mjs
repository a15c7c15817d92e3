import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { OWN_WINDOW, server, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const presenceOfOpponent = (you) => you.page.locator(".stage-far .presence").getAttribute("data-presence");

/** Seats two devices at one game, without the dialogs. */
async function seat(white, black, game = {}) {
  const created = await white.page.request.post("/api/games", { data: { ...game, seat: "white" } });
  const { id, invitation } = await created.json();
  await black.page.request.post(`/api/games/${id}/seats`, { data: { invitation } });
  await Promise.all([white, black].map((player) => player.open(`/games/${id}`)));
}

/** Each move is made on its player's own device, once the one before has arrived there. */
async function exchange(white, black, moves) {
  let plies = (await white.view()).moves.length;
  for (const move of moves.split(" ")) {
    const player = plies % 2 ? black : white;
    await eventually(() => player.plies(), plies++);
    await player.play(move);
  }
}

visit(
  "an invitation seats the first who takes it, the next one watches, and all follow into the rematch",
  async (anna, arrive) => {
    await anna.open("/room");
    await anna.press(/^Invite with a link/);
    await anna.page.getByRole("dialog").getByLabel("Your name").fill("Anna");
    await anna.choose("White");
    await anna.press("Make the invitation");
    const link = await anna.link();
    await anna.reads(/cannot reach Touchmove yet/);
    await eventually(() => anna.page.locator(".qr path").getAttribute("d"), /^M/i);
    await checkAccessible(anna);

    const ben = await arrive();
    const cleo = await arrive();
    await ben.open(link);
    await ben.reads(/Anna wants to play you!.*You play Black/, "dialog");
    await ben.fill("Your name", "<i>Ben</i>");
    await ben.press("Let's play");
    await ben.sitsAs("Black");
    assert.equal(new URL(ben.page.url()).hash, "");
    await anna.reads("<i>Ben</i>\nAnna", ".player-name");
    await cleo.open(link);
    await cleo.reads(/already taken/, ".news");

    await exchange(anna, ben, "f2f3 e7e5");
    await ben.press("Draw");
    await ben.reads(/Waiting for an answer from Anna/);
    await anna.press("No");
    await ben.button("Resign").waitFor();
    await exchange(anna, ben, "g2g4 d8h4");
    await cleo.reads(/Checkmate/);
    await anna.press("Rematch");
    await ben.press("Yes");
    await anna.sitsAs("Black");
    await ben.sitsAs("White");
    await ben.play("d2d4");
    for (const other of [anna, cleo]) await other.seesBoard("rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR");
  },
);

visit("an invitation can be cancelled, and whoever is looking at it is told", async (anna, arrive) => {
  await anna.startGame({ seat: "black" });
  const ben = await arrive();
  await ben.open(await anna.link());
  await ben.button("Let's play").waitFor();
  await anna.press("Cancel the invitation");
  await anna.page.waitForURL(/room/);
  await ben.reads("This game cannot be opened", "h1");
});

visit(
  "a premove is played if it is legal, as a queen, and else dropped; a touch or a takeback calls it off",
  async (anna, arrive) => {
    const ben = await arrive();
    await seat(anna, ben, { fen: "4k3/7p/8/8/8/8/p6P/4K2R w - - 0 1" });
    const premove = async (from, to) => {
      await ben.tap(from, to);
      await eventually(() => ben.squares("data-premove"), [from, to].sort());
    };
    await anna.drag("h7", "h6");
    await anna.reads(/turn/, "[data-tone=refusal]");
    await premove("a2", "a1");
    await anna.play("e1e2");
    await anna.seesBoard("4k3/7p/8/8/8/8/4K2P/q6R");

    await eventually(() => ben.plies(), 2);
    await premove("e8", "f8");
    await anna.play("h1f1");
    await ben.reads(/Black to move/);
    await ben.play("h7h6");

    await premove("h6", "h5");
    await ben.tap("c4");
    await eventually(() => ben.squares("data-premove"), []);
    await premove("e8", "d8");
    await ben.press("Take back");
    await anna.press("Yes");
    await eventually(() => ben.plies(), 3);
    await ben.play("e8e7");
    assert.deepEqual((await ben.view()).moves, ["e1e2", "a2a1q", "h1f1", "e8e7"]);
  },
);

visit(
  "a line that dies in silence is noticed, a lost answer is asked for again, and a restart loses nothing",
  async (anna, arrive) => {
    const ben = await arrive();
    const cleo = await arrive();
    let dead = false;
    await ben.page.routeWebSocket(/games.*live/, (socket) => {
      if (dead) return socket.close();
      socket.connectToServer().onMessage((message) => dead || socket.send(message));
    });
    await seat(anna, ben, { clock: { seconds: 600 } });
    await cleo.open(anna.page.url());
    await exchange(anna, ben, "e2e4 e7e5");

    dead = true;
    await exchange(anna, ben, "g1f3");
    await ben.reads(/connection is lost/);
    await eventually(() => presenceOfOpponent(anna), "away");
    dead = false;
    await eventually(() => ben.plies(), 3);
    await eventually(() => presenceOfOpponent(anna), "connected");

    let sent = 0;
    await ben.page.route("**/steps?*", async (route) => {
      const response = await route.fetch();
      await (++sent === 1 ? route.abort() : route.fulfill({ response }));
    });
    await ben.play("b8c6");
    await eventually(() => sent, 2);

    await server.restart();
    await exchange(anna, ben, "f1b5 a7a6");
    await cleo.seesBoard("r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R");
    assert.equal((await cleo.view()).moves.length, 6);
  },
  OWN_WINDOW,
);

visit(
  "two tabs on one seat agree, and a game whose opponent has left can be ended",
  async (anna, arrive) => {
    await server.restart("--patience", "1");
    const ben = await arrive();
    await seat(anna, ben, { clock: { seconds: 600 } });
    const otherTab = await anna.newTab();
    await exchange(anna, ben, "e2e4 e7e5");
    await exchange(otherTab, ben, "g1f3");
    await eventually(() => anna.plies(), 3);
    await ben.page.close();
    await anna.reads(/Black has left/);
    await anna.press("Take the win");
    await otherTab.reads(/White wins/);
    assert.equal((await anna.view()).ending, "abandoned");
  },
  OWN_WINDOW,
);

visit(
  "while the server is away no WebSocket is tried, since Firefox would hold back the next",
  async (you) => {
    const tried = { sockets: 0, requests: 0 };
    await you.startGame();
    await you.play("e2e4");
    you.page.on("websocket", () => tried.sockets++);
    you.page.on("requestfailed", (request) => request.method() === "HEAD" && tried.requests++);
    await server.kill();
    await eventually(() => tried.requests >= 3, true);
    assert.equal(tried.sockets, 0);
    await server.start();
    await eventually(() => tried.sockets > 0, true);
  },
  OWN_WINDOW,
);
