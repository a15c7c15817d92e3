import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { SCREENS } from "./support/browser.mjs";
import { OWN_WINDOW, server, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

async function comeIn(you, name) {
  await you.page.getByRole("textbox").fill(name);
  await you.press("Come in");
}

const isPlayer = (you, name) => you.button(`You are ${name}`).waitFor();

async function becomeHost(you, path) {
  await you.page.request.get(server.hostLink());
  await you.page.setViewportSize(SCREENS.desktop);
  await you.open(path);
}

visit("a challenge with odds reaches a player on any screen, and can be declined or taken", async (anna, arrive) => {
  const ben = await arrive();
  await anna.open();
  await anna.page.getByRole("link", { name: /^Play on two devices/ }).click();
  await anna.reads("Who are you?", ".panel h2");
  await checkAccessible(anna);
  await comeIn(anna, "<b>Anna</b>");
  await ben.enterAs("Ben", "/referee");
  await anna.press("Ben", "Ask for a game");
  await ben.reads(/<b>Anna<\/b> wants to play you!/, ".challenge");
  await ben.press("Not now");
  await anna.reads(/Ben does not want to play/, ".news");
  await anna.press("Close", "Ben");
  await anna.choose("Black");
  await anna.choose("Custom");
  await anna.page.getByRole("switch", { name: "More time for one player" }).click();
  await anna.fill("Minutes for you", "3");
  await anna.page.getByText("Head start, rules and more").click();
  await anna.choose("Queen");
  await anna.press("Ask for a game");
  await ben.reads(
    "You play White. You have 10 min. <b>Anna</b> has 3 min. <b>Anna</b> starts without the queen.",
    ".challenge p",
  );
  await checkAccessible(anna);
  await ben.press("Let's play");
  await anna.sitsAs("Black");
  await anna.seesBoard("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
  await ben.reads("3:00\n10:00", "[role=timer]");
});

visit("an open game can be withdrawn, or taken by anybody", async (cleo, arrive) => {
  const dan = await arrive();
  await cleo.enterAs("Cleo");
  await dan.enterAs("Dan");
  await cleo.press(/^Play anybody/, "Ask everybody");
  await dan.reads(/Cleo will play anybody/, ".challenge");
  await cleo.press("Never mind");
  await dan.reads("", ".challenge");
  await cleo.press(/^Play anybody/, "Ask everybody");
  await dan.press("Let's play");
  await cleo.reads("Dan\nCleo", ".player-name");
  await dan.reads("Cleo\nDan", ".player-name");
});

visit("children share a tablet, each with their own games, and one moves to another device", async (tablet, arrive) => {
  await tablet.enterAs("Emma");
  await tablet.startGame({ computer: { side: "black", level: 1 } });
  await tablet.play("e2e4");
  await tablet.open();
  await tablet.reads(/Emma against/, "[data-stage=playing]");
  await tablet.press("You are Emma", "I am somebody else");
  await comeIn(tablet, "Finn");
  await isPlayer(tablet, "Finn");
  await tablet.press("You are Finn");
  await checkAccessible(tablet);
  assert.equal(await tablet.text("[data-stage=playing]"), "");
  await tablet.press("Emma");
  await tablet.reads(/Emma against/, "[data-stage=playing]");

  await tablet.press("You are Emma", "Move to another device");
  const phone = await arrive();
  await phone.open(await tablet.link());
  await phone.press("Play on this device");
  await isPlayer(phone, "Emma");
  await phone.page.getByRole("link", { name: /Emma against/ }).click();
  await eventually(() => phone.plies(), 2);
  await phone.play("g1f3");

  await tablet.press("Close", "You are Emma", "Forget me on this device", "Yes, forget me");
  const remembered = async () => (await (await tablet.page.request.get("/api/room")).json()).on_device;
  await eventually(async () => (await remembered()).map(({ name }) => name), ["Finn"]);
});

visit(
  "the host sorts players into a class, lets the class back in with one tap, renames and erases",
  async (host, arrive) => {
    const gina = await arrive();
    const hugo = await arrive();
    for (const [child, name] of [
      [gina, "Gina"],
      [hugo, "Hugo"],
    ]) {
      await child.page.request.post("/api/players", { data: { name } });
      await child.page.context().clearCookies();
    }
    await gina.open("/host");
    await gina.reads("This page is for the host", "h1");
    await becomeHost(host, "/host");
    await host.reads("Other devices cannot reach Touchmove yet.", ".doorway .suggestion");
    assert.equal(await host.page.locator(".qr").count(), 0);
    for (const name of ["Gina", "Hugo"]) await host.page.getByRole("checkbox", { name }).check();
    await host.press("Put 2 players in a class");
    await host.fill("New class", "3a");
    await host.press("Save");
    await host.reads(/3a 2 players/, ".roster h3");

    await gina.open("/room");
    await comeIn(gina, "gina");
    await gina.reads(/\w/, ".field [role=alert]");
    await gina.press("I have played here before", "Gina");
    await host.press("Turn Gina away");
    await gina.reads(/did not let you in/, ".news");
    await gina.press("Close", "I have played here before", "Gina");
    await hugo.open("/room");
    await hugo.press("I have played here before", "Hugo");
    await host.button("Let 2 in").waitFor();
    await checkAccessible(host);
    await host.press("Let 2 in");
    await isPlayer(gina, "Gina");
    await isPlayer(hugo, "Hugo");

    await host.press("Change Gina");
    await host.fill("Name", "Regina");
    await host.press("Save");
    await isPlayer(gina, "Regina");
    await host.press("Change Hugo", "Erase Hugo", "Yes, erase");
    await hugo.reads("Who are you?", ".panel h2");
    await host.reads(/3a 1 player/, ".roster h3");
  },
  OWN_WINDOW,
);

visit(
  "the wall shows every running game without scrolling, and the host can delete one",
  async (host, arrive) => {
    const GAMES = 14;
    const player = await arrive();
    for (let game = 1; game < GAMES; game++) {
      const created = await player.page.request.post("/api/games", { data: { white: `Ida ${game}` } });
      const { id, seats } = await created.json();
      const headers = { Authorization: `Bearer ${seats.white}` };
      await player.page.request.post(`/api/games/${id}/steps`, { headers, data: { ply: 0, step: "e4" } });
    }
    await becomeHost(host, "/wall");
    await player.startGame({ white: "<u>Jo</u>", clock: { seconds: 300 } });
    await player.play("f2f3 e7e5 g2g4");
    await host.reads(/<u>Jo<\/u>(4:\d\d|5:00)/, ".tile-player");
    await player.play("d8h4");
    await host.reads(/Checkmate/, ".tile-verdict");
    const inView = (tiles) =>
      tiles
        .map((tile) => tile.getBoundingClientRect())
        .filter(({ top, bottom, width }) => top >= 0 && bottom <= innerHeight && width > 120).length;
    const tiles = host.page.locator(".wall-tile");
    assert.ok((await tiles.count()) >= GAMES);
    assert.equal(await tiles.evaluateAll(inView), await tiles.count());
    await checkAccessible(host);

    await host.open();
    await host.press("Delete the game <u>Jo</u> against Black");
    await host.tapTwice(host.button("Yes, delete"));
    assert.equal(await host.text(".fault"), "");
    await player.reads("This game cannot be opened", "h1");
    await eventually(() => host.page.getByRole("link", { name: /Jo/ }).count(), 0);
  },
  OWN_WINDOW,
);

visit(
  "the host link leads to the address and code that other devices need",
  async (host) => {
    await server.restart("--public-url", "https://chess.example");
    await becomeHost(host, "/");
    await host.reads("https://chess.example/room", ".welcome .address");
    await eventually(() => host.page.locator(".welcome .qr path").getAttribute("d"), /^M/i);
    // Behind a public address, the later tests would need the room's code.
    await server.restart();
  },
  OWN_WINDOW,
);

visit(
  "namesakes can be told apart in the room and on the roster",
  async (you, arrive) => {
    await (await arrive()).enterAs("Maximiliane Sophie B");
    await you.enterAs("Maximiliane Sophie K");
    await you.button("Maximiliane Sophie B").waitFor();
    assert.deepEqual(await you.cutShort(".people bdi"), []);
    await becomeHost(you, "/host");
    await you.button("Change Maximiliane Sophie B").waitFor();
    assert.deepEqual(await you.cutShort(".people bdi"), []);
  },
  OWN_WINDOW,
);

visit("the room leads back to a player's unfinished game", async (anna) => {
  await anna.enterAs("Berta", "/");
  await anna.page.request.post(new URL("/api/games", anna.page.url()).href, { data: { seat: "white" } });
  await anna.open("/room");
  await anna.page.getByRole("link", { name: /Berta against Black/ }).click();
  await anna.page.waitForURL(/\/games\//);
});
