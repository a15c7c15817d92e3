// A child's hands on one game: taps at random, twice, beside a resting finger, with reloads and with the network cut.
// TAPS_SEED and TAPS_STEPS choose another run, or a longer one.

import assert from "node:assert/strict";
import { fingersOn } from "./support/fingers.mjs";
import { visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const SEED = Number(process.env.TAPS_SEED ?? 1);
const STEPS = Number(process.env.TAPS_STEPS ?? 16);
const TOUCH = { hasTouch: true, isMobile: true };
/** Nothing else may end a game here: no hand in this test answers a question with yes. */
const BY_THE_BOARD = [null, "checkmate", "stalemate", "dead-position", "fivefold", "seventy-five-moves"];

/** Park and Miller's generator. Returns the way to pick one of some items. */
function picker(seed) {
  let state = (seed * 7919) % 2147483647 || 1;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

/** Stands between the page and the server. Returns the way to do something with the network cut. */
async function cuttable(page) {
  let isCut = false;
  const lines = new Set();
  await page.route("**/steps?*", (route) => (isCut ? route.abort() : route.fallback()));
  await page.routeWebSocket(/games.*live/, (socket) => {
    if (isCut) return socket.close();
    socket.connectToServer();
    lines.add(socket);
  });
  return async (action) => {
    isCut = true;
    for (const line of lines) await line.close();
    lines.clear();
    await action();
    isCut = false;
  };
}

/** Waits until the page has nothing left to send, and the game on it is the saved one. Returns that. */
async function settled(you) {
  let view;
  const differences = async () => {
    view = await you.view();
    const shown = [await you.board(), await you.plies(), /connection is lost/.test(await you.text(".sentence"))];
    const saved = [view.fen.split(" ")[0], view.moves.length, false];
    return shown.join() === saved.join() ? null : { shown, saved };
  };
  await eventually(differences, null);
  return view;
}

/** Legal moves for both sides in turn, found by playing them in another game. */
async function lineFrom(you, fen, length, pick) {
  const { request } = you.page;
  const { id, seats } = await (await request.post("/api/games", { data: { fen } })).json();
  let view = await (await request.get(`/api/games/${id}`)).json();
  for (let ply = 0; ply < length; ply++) {
    const step = pick(view.legal.filter((move) => !move.promotion))?.uci;
    if (!step) break;
    const headers = { authorization: `Bearer ${seats[view.turn]}` };
    view = await (await request.post(`/api/games/${id}/steps`, { data: { ply, step }, headers })).json();
  }
  return view.moves;
}

const squaresOf = (moves) => moves.flatMap((move) => [move.slice(0, 2), move.slice(2, 4)]);

visit(
  "of the moves that are made with the network cut, the first ones are saved, in their order",
  async (you) => {
    const whileCut = await cuttable(you.page);
    await you.startGame();
    await you.play("e2e4", "touch");
    await whileCut(() => you.touch(...squaresOf(["e7e5", "g1f3", "b8c6", "f1c4"])));
    await eventually(async () => (await settled(you)).moves, ["e2e4", "e7e5", "g1f3"]);

    await you.press("Settings", "Type or ask");
    await whileCut(() => you.page.keyboard.type("d6\nBc4\nNf6\n"));
    await eventually(async () => (await settled(you)).moves.slice(3), ["d7d6"]);
  },
  TOUCH,
);

visit(
  `whatever is tapped, the saved game is the shown one and does not end unasked (seed ${SEED})`,
  async (you) => {
    const pick = picker(SEED);
    const whileCut = await cuttable(you.page);
    const fingers = await fingersOn(you.page);
    const anySquare = () => pick([..."abcdefgh"]) + pick([..."12345678"]);
    const tapSquares = async (squares) => {
      for (const square of squares) await fingers.tap(await you.centre(square));
    };
    const savedMoves = async () => (await you.view()).moves;

    /** Returns the moves that must be saved afterwards, if it knows them. */
    const HANDS = {
      async moves({ fen, moves }) {
        const line = await lineFrom(you, fen, 2, pick);
        await you.hurrying(() => tapSquares(squaresOf(line)));
        return [...moves, ...line];
      },
      async movesBesideAFinger({ fen, moves }) {
        const line = await lineFrom(you, fen, 1, pick);
        const lift = await fingers.rest([pick([100, 200, 300]), 60]);
        await tapSquares(squaresOf(line));
        await lift();
        return [...moves, ...line];
      },
      async movesWithoutNetwork({ fen, moves }) {
        const line = await lineFrom(you, fen, pick([1, 2, 3, 4]), pick);
        await whileCut(() => tapSquares(squaresOf(line)));
        return [...moves, ...line.slice(0, 2)];
      },
      async tapsAnywhere() {
        await you.hurrying(() => tapSquares([anySquare(), anySquare(), anySquare()]));
      },
      async tapsTwice({ moves }) {
        const name = pick(["Resign", "Resign", "Draw", "Take back", "Flip", "Settings", "One move back"]);
        await you.tapTwice(you.button(name), () => you.page.evaluate(() => new Promise(requestAnimationFrame)));
        return moves;
      },
      async reloads({ moves }) {
        await you.page.reload();
        return moves;
      },
    };

    /** Says no to all that is asked, and lets go of any piece. */
    async function tidyUp() {
      const harmless = you.button(/^(Play on|No|Close|Cancel|Back to the game)$/);
      await you.page.locator(".board").waitFor();
      await eventually(async () => {
        if (await harmless.count()) await harmless.last().evaluate((button) => button.click());
        return [await harmless.count(), (await you.view()).offer];
      }, [0, null]);
      await you.page.locator("[data-square=e4]").press("Escape");
    }

    await you.startGame();
    let view = await settled(you);
    const done = [];
    for (let step = 0; step < STEPS; step++) {
      const hand = pick(Object.keys(HANDS));
      done.push(hand);
      const expected = await HANDS[hand](view);
      if (expected) await eventually(async () => ({ done, moves: await savedMoves() }), { done, moves: expected });
      await tidyUp();
      view = await settled(you);
      assert.ok(BY_THE_BOARD.includes(view.ending), `${view.ending} after ${done}`);
      if (!view.ending) continue;
      await you.startGame();
      view = await settled(you);
    }
  },
  TOUCH,
);
