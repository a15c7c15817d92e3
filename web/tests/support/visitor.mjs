import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a failing test waits this long. It leaves room for a machine that is busy with other work. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
const POLL_MS = 25;
const LETTERS = { king: "k", queen: "q", rook: "r", bishop: "b", knight: "n", pawn: "p" };
const PROMOTIONS = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

/** Reads until the value equals, or matches, what is expected. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const actual = await read();
    try {
      return expected instanceof RegExp ? assert.match(actual, expected) : assert.deepEqual(actual, expected);
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
    }
    await sleep(POLL_MS);
  }
}

/** Someone at the page, who sees and touches only what a player could. */
export class Visitor {
  constructor(page) {
    this.page = page;
  }

  async open(path = "/") {
    await this.page.goto(path);
    await this.page.locator("h1").waitFor({ state: "attached" });
  }

  /** The same address in a second tab of this browser. */
  async newTab() {
    const tab = new Visitor(await this.page.context().newPage());
    await tab.open(this.page.url());
    return tab;
  }

  /** Skips the first screen: starts a game with this device's cookie and opens it. */
  async startGame(game = {}) {
    const created = await this.page.request.post("/api/games", { data: game });
    assert.equal(created.status(), 201, await created.text());
    await this.open(`/games/${(await created.json()).id}`);
  }

  /** Starts a game with this device's cookie, away from the page. Returns a function that takes a step and gives its status. */
  async gameElsewhere(game) {
    const { id, seats } = await (await this.page.request.post("/api/games", { data: game })).json();
    return async (side, ply, step) => {
      const headers = { authorization: `Bearer ${seats[side]}` };
      const taken = await this.page.request.post(`/api/games/${id}/steps`, { data: { ply, step }, headers });
      return taken.status();
    };
  }

  /** The texts of these elements that do not show in full. */
  cutShort(selector) {
    const collect = (wanted) =>
      [...document.querySelectorAll(wanted)]
        .filter((part) => part.scrollWidth > part.clientWidth)
        .map((part) => part.textContent);
    return this.page.evaluate(collect, selector);
  }

  /** The game as the server has it. */
  async view() {
    return (await this.page.request.get(`/api${new URL(this.page.url()).pathname}`)).json();
  }

  /** Skips the question "Who are you?", and opens a page as a new player. */
  async enterAs(name, path = "/room") {
    const created = await this.page.request.post("/api/players", { data: { name } });
    assert.ok(created.ok(), await created.text());
    await this.open(path);
  }

  fill(label, text) {
    return this.page.getByLabel(label, { exact: true }).fill(text);
  }

  /** The link that is shown to be copied. */
  link() {
    return this.page.getByRole("textbox", { name: "Link" }).inputValue();
  }

  /** Waits until this side is at the bottom of a board. */
  sitsAs(side) {
    return this.page.getByRole("grid", { name: `Chessboard, with ${side} at the bottom` }).waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Two clicks on the spot where this part is at first, 0.45 s apart. `between` waits for what the first one does. */
  async tapTwice(part, between) {
    await part.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await part.boundingBox();
    const tap = () => this.page.mouse.click(x + width / 2, y + height / 2);
    await tap();
    await between?.();
    await this.hurrying(tap);
  }

  /** Each tap in `action` comes 0.45 s after the one before. */
  async hurrying(action) {
    const usual = await this.page.evaluate("msBetweenTaps");
    await this.page.evaluate("msBetweenTaps = 450");
    await action();
    await this.page.evaluate(`msBetweenTaps = ${usual}`);
  }

  choose(name) {
    return this.page.getByRole("radio", { name, exact: typeof name === "string" }).check();
  }

  centre(square) {
    return this.page.evaluate((name) => {
      const { x, y, width, height } = document.querySelector(`[data-square=${name}]`).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, square);
  }

  async tap(...squares) {
    for (const square of squares) await this.page.mouse.click(...(await this.centre(square)));
  }

  async touch(...squares) {
    for (const square of squares) await this.page.touchscreen.tap(...(await this.centre(square)));
  }

  /** Each end is a square or a point. */
  async drag(from, to) {
    const point = (end) => (Array.isArray(end) ? end : this.centre(end));
    await this.page.mouse.move(...(await point(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await point(to)), { steps: 2 });
    await this.page.mouse.up();
  }

  /** Makes moves in UCI by `tap`, `touch` or `drag`, and waits for each to be in the list. */
  async play(moves, by = "tap") {
    let plies = await this.plies();
    for (const move of moves.split(" ")) {
      await this[by](move.slice(0, 2), move.slice(2, 4));
      if (move[4]) await this.press(PROMOTIONS[move[4]]);
      plies += 1;
      await eventually(async () => (await this.plies()) >= plies, true);
    }
  }

  plies() {
    return this.page.evaluate(() => document.querySelectorAll(".moves li button").length);
  }

  /** The values of an attribute on all elements that have it, sorted. */
  all(attribute) {
    const collect = (name) => [...document.querySelectorAll(`[${name}]`)].map((mark) => mark.getAttribute(name));
    return this.page.evaluate(collect, attribute).then((values) => values.sort());
  }

  /** The squares that have an attribute, sorted. */
  squares(attribute) {
    const collect = (name) => [...document.querySelectorAll(`.square[${name}]`)].map((cell) => cell.dataset.square);
    return this.page.evaluate(collect, attribute).then((squares) => squares.sort());
  }

  /** The drawn pieces, as the first field of a FEN. */
  async board() {
    const pieces = await this.page.evaluate(() =>
      [...document.querySelectorAll("[data-on]")].map((piece) => [piece.dataset.on, piece.firstChild.dataset.piece]),
    );
    const ranks = Array.from({ length: 8 }, () => Array(8).fill(" "));
    for (const [square, piece] of pieces) {
      const [side, role] = piece.split(" ");
      ranks[8 - square[1]]["abcdefgh".indexOf(square[0])] =
        side === "white" ? LETTERS[role].toUpperCase() : LETTERS[role];
    }
    return ranks.map((rank) => rank.join("").replace(/ +/g, (gap) => gap.length)).join("/");
  }

  text(selector) {
    const collect = (wanted) => [...document.querySelectorAll(wanted)].map((part) => part.textContent).join("\n");
    return this.page.evaluate(collect, selector);
  }

  seesBoard(expected) {
    return eventually(() => this.board(), expected);
  }

  reads(expected, selector = ".stage-desk .sentence") {
    return eventually(() => this.text(selector), expected);
  }

  hears(expected) {
    return this.reads(expected, "[role=log]");
  }
}
