// Takes the manual's screenshots of the page. It needs a debug build, Chromium and pngquant.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { launchBrowser, newPage } from "../web/tests/support/browser.mjs";
import { Server } from "../web/tests/support/server.mjs";
import { Visitor } from "../web/tests/support/visitor.mjs";

const GAME = `[White "Anna"] [Black "Ben"] [Event "Club night"]
1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 {Anna gives up her queen. [%cal Rg4d1,Gc4f7]} Bxd1 (5... dxe5 6. Qxg4)
6. Bxf7+ Ke7 7. Nd5# 1-0`;

const server = new Server();
await server.start();
const browser = await launchBrowser();

async function arrive(settings) {
  return new Visitor(await newPage(browser, server.origin, { viewport: { width: 1040, height: 660 }, ...settings }));
}

async function post(you, path, data) {
  return (await you.page.request.post(`/api/${path}`, { data })).json();
}

async function shoot(you, name, height = 660) {
  await you.page.mouse.move(0, 0);
  await you.page.waitForLoadState("networkidle");
  await you.page.waitForTimeout(1000);
  const file = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
  await you.page.screenshot({ path: file, clip: { x: 0, y: 0, width: 1040, height } });
  execFileSync("pngquant", ["--force", "--nofs", "--strip", "--output", file, "128", file]);
}

async function alone() {
  const you = await arrive();
  await you.page.setViewportSize({ width: 1040, height: 900 });
  await you.open();
  await shoot(you, "first-screen", 850);
  await you.page.setViewportSize({ width: 1040, height: 660 });

  await you.open("/learn/rook");
  await you.press("Let's go!");
  await shoot(you, "lesson");

  await you.open("/referee");
  await you.press("FEN");
  await you.fill("FEN", "7k/8/6Q1/8/8/8/8/K7 b - - 0 1");
  await you.press("Use this position", "Ask");
  await you.reads(/stalemate/i);
  await shoot(you, "referee");

  await post(you, "library", GAME);
  await you.open("/library/1");
  await you.page.locator(".tree button", { hasText: "d6" }).click();
  await you.drag("f3", "e5");
  await you.button("What happens").waitFor();
  await shoot(you, "library");

  await you.open("/review/library/1");
  await you.button("First moment").waitFor();
  await you.press("First moment");
  await shoot(you, "review");

  await you.startGame({ white: "Anna", black: "Ben" });
  await you.play("e2e4 e7e5 g1f3 b8c6 f1b5 d7d6 e1g1");
  await you.tap("c6", "d4");
  await you.reads(/pinned/);
  await shoot(you, "game");
}

async function inHighContrast() {
  const you = await arrive({ contrast: "more" });
  await you.startGame();
  await you.play("e2e4 e7e5 g1f3 b8c6");
  await you.fill("Type a move or a question", "what attacks e5");
  await you.page.keyboard.press("Enter");
  await shoot(you, "high-contrast");
}

async function inClass() {
  const children = [];
  for (const name of ["Anna", "Ben", "Cleo", "Dan"]) {
    children.push(await arrive());
    await children.at(-1).enterAs(name);
  }
  await children[0].button("Dan").waitFor();
  await shoot(children[0], "room", 340);

  const host = await arrive();
  await host.page.request.get(server.hostLink());
  const path = `tournaments/${(await post(host, "tournaments", { name: "Spring cup" })).id}`;
  const players = ["Anna", "Emma", "Ben", "Finn", "Cleo", "Gita", "Dan"].map((name) => ({ name }));
  await post(host, `${path}/players`, { players });
  for (const command of ["pair", "start"]) await post(host, `${path}/commands`, { do: command, round: 1 });
  await host.open(`/${path}`);
  await shoot(host, "tournament", 620);
}

async function onTheWall() {
  const host = await arrive();
  await host.page.request.get(server.hostLink());
  const fen = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
  await post(host, "demonstration", { do: "open", material: { kind: "fen", id: fen } });
  await post(host, "demonstration", { do: "ask" });
  for (const step of "g6 g6 g6 g6 g6 Qe7 Qe7 Nf6 Nf6 Nf6 Nh6".split(" ")) {
    await fetch(`${server.origin}/api/demonstration/answer`, { method: "POST", body: JSON.stringify({ fen, step }) });
  }
  await host.open("/demonstration");
  await host.press("Show the answers");
  await shoot(host, "demonstration");
}

try {
  await alone();
  await inHighContrast();
  await inClass();
  await onTheWall();
} finally {
  await browser.close();
  await server.stop();
}
