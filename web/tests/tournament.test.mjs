import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { checkAccessible } from "./support/axe.mjs";
import { SCREENS } from "./support/browser.mjs";
import { OWN_WINDOW, server, visit } from "./support/suite.mjs";

/** As a German Excel saves it: Windows-1252, semicolons, a heading, and the last name first. */
const CLASS_LIST = Buffer.from(
  "Schach-AG;;\r\nName;Vorname;Klasse\r\nBär;Ben;4a\r\nCruz;Cleo;4a\r\nDorn;Dan;4b\r\nEck;Emma;4b\r\n" +
    "Fuß;Finn;4b\r\nGül;Gita;4b\r\nNot;Playing;4b\r\n",
  "latin1",
);

const follow = (you, name) => you.page.getByRole("link", { name }).click();
const banner = (you, expected) => you.reads(expected, ".tourney-banner h2");
const pairs = (host, expected) => host.reads(expected.replaceAll(/ - |, /g, "\n"), ".tourney-boards bdi");

async function typeName(host, name) {
  await host.fill("Type a name", name);
  await host.page.keyboard.press("Enter");
  await host.reads(new RegExp(`Added ${name}`), "dialog [role=status]");
}

async function setUp(host) {
  await follow(host, /^Tournaments/);
  await host.button("New tournament").waitFor();
  await checkAccessible(host);
  await host.press("New tournament");
  await host.fill("Name of the tournament", "Wintercup Süd");
  await host.choose("30 min");
  await host.press("Next: the players", "Add players", "Anna");
  await host.reads(/Added Anna/, "dialog [role=status]");
  await host.press("Use a class list");
  await host.page.locator("[type=file]").setInputFiles({ name: "4.csv", mimeType: "text/csv", buffer: CLASS_LIST });
  await host.button("Add 4 players").waitFor();
  await host.press("The letters are right");
  await host.button("Add 7 players").waitFor();
  await host.press("Untick all");
  await host.reads("Tick whom to add.", "dialog [role=status]");
  await host.press("Tick all");
  await host.page.getByRole("checkbox", { name: /^Playing Not/ }).uncheck();
  await checkAccessible(host);
  await host.press("Add 6 players");
  await host.reads("7 players", ".tourney-panel h2");
  await host.press("Add players");
  await typeName(host, "=Hugo");
  await host.press("Close");
  await host.reads(/For 8 players, the Swiss system with 3 rounds fits/, ".tourney-banner");
  await host.press("System and clock");
  await host.fill("Number of rounds", "4");
  await host.press("Save");
}

/** A child picks their name from the list, and the host lets them in without leaving the tournament. */
async function takeTablet(tablet, host, name) {
  await tablet.press("Find my name", name);
  await host.press(`Let ${name} in`);
  await tablet.button(`You are ${name}`).waitFor();
}

async function tapResults(host, ...results) {
  for (const result of results) await host.press(new RegExp(`^\\S+ ${result}$`));
}

async function enterResult(host, board, result) {
  await host.press(`Change board ${board}`);
  await host.choose(result);
  await host.press("Save the result");
  await host.page.getByRole("dialog").waitFor({ state: "detached" });
}

async function playInTurn(white, black, moves, pliesBefore = 0) {
  for (const [index, move] of moves.split(" ").entries()) {
    const [mover, other] = (pliesBefore + index) % 2 === 0 ? [white, black] : [black, white];
    await mover.play(move);
    await other.page
      .locator(".moves li button")
      .nth(pliesBefore + index)
      .waitFor({ state: "attached" });
  }
}

/** The two who have a device play on screens, without anybody choosing that. */
async function firstRound(host, anna, tablet) {
  await tablet.open("/room");
  await takeTablet(tablet, host, "Emma Eck");
  await follow(tablet, /^Wintercup Süd You are in this tournament/);
  await banner(tablet, "You are in!");
  await host.button(/^Emma Eck Has a device/).waitFor();
  await host.press("Pair round 1");
  await pairs(host, "Anna - Emma Eck, Finn Fuß - Ben Bär, Cleo Cruz - Gita Gül, =Hugo - Dan Dorn");
  await banner(anna, "Round 1: you have White against Emma Eck.");
  await host.press("Start round 1");
  await Promise.all([anna.sitsAs("White"), tablet.sitsAs("Black")]);
  assert.equal((await anna.view()).clock.running, "white");
  const help = await anna.page.request.post("/api/games", { data: { computer: { side: "black" } } });
  assert.equal(help.status(), 403);
  await playInTurn(anna, tablet, "e2e4 f7f6 d2d4 g7g5 d1h5");
  await host.reads("1–0 Anna wins", ".tourney-result");
  await tapResults(host, "Ben Bär wins", "Cleo Cruz wins", "=Hugo wins");
  await banner(host, "Round 1 of 4 is over.");
  await anna.button("To the tournament").waitFor();
}

/** A late arrival, and so a bye; a forfeit; and then a correction of the first round. */
async function secondRound(host, anna) {
  await host.choose("Players");
  await host.press("Add players");
  await typeName(host, "Ida");
  await host.press("Close");
  await host.tapTwice(host.button("Pair round 2"), () => host.button("Start round 2").waitFor());
  await pairs(host, "Cleo Cruz - Anna, Ben Bär - =Hugo, Dan Dorn - Finn Fuß, Emma Eck - Ida, Gita Gül");
  await anna.reads(/Sit down at wooden board 1/, ".tourney-banner");
  await checkAccessible(anna);
  await anna.press("Why?");
  await anna.reads(/Why does Anna play Cleo Cruz.*both had 1 point.*Why does Anna have Black/s, ".tourney-whys");
  await anna.press("Close");
  await host.press("Start round 2");
  await tapResults(host, "Anna wins", "Ben Bär wins", "Dan Dorn and Finn Fuß draw");
  await enterResult(host, 4, "Ida did not come");
  await banner(host, "Round 2 of 4 is over.");
  await host.press("Earlier round");
  await enterResult(host, 3, "Gita Gül wins");
  await anna.reads(/^Gita Gül$/m, ".tourney-table tbody tr:nth-child(-n + 3) bdi");
}

/** The tablet changes hands, and the server dies in the middle of its game. */
async function thirdRound(host, anna, tablet) {
  await tablet.press("You are Emma Eck", "I am somebody else");
  await takeTablet(tablet, host, "Ben Bär");
  await host.choose("Players");
  await host.button(/^Ben Bär Has a device/).waitFor();
  await host.press("Pair round 3");
  await pairs(host, "Anna - Ben Bär, Gita Gül - =Hugo, Emma Eck - Dan Dorn, Finn Fuß - Ida, Cleo Cruz");
  await host.press("Start round 3");
  await Promise.all([anna.sitsAs("White"), tablet.sitsAs("Black")]);
  await playInTurn(anna, tablet, "e2e4 f7f6");
  await tapResults(host, "Gita Gül wins");
  await host.reads(/3 results are missing/, ".tourney-banner");
  await checkAccessible(host);

  await server.kill();
  await Promise.all([anna, tablet].map((you) => you.page.locator("[data-tone=refusal]").waitFor()));
  await server.start();
  await Promise.all([anna, tablet].map((you) => you.page.locator("[data-tone=refusal]").waitFor({ state: "hidden" })));
  await follow(host, "Show on the wall");
  await host.reads(/Ben Bär.*Anna/, ".wall-tile");
  await host.reads(/Gita Gül1–0=Hugo.*Standings after round 2/s, ".tourney-column");
  await checkAccessible(host);
  await follow(host, "To the tournament");
  await playInTurn(anna, tablet, "d2d4 g7g5 d1h5", 2);
  await anna.button("To the tournament").waitFor();
  await tapResults(host, "Emma Eck wins", "Finn Fuß wins");
  await banner(host, "Round 3 of 4 is over.");
}

async function lastRound(host, anna) {
  await host.press("Pair round 4");
  await pairs(host, "Gita Gül - Anna, Ben Bär - Emma Eck, =Hugo - Finn Fuß, Dan Dorn - Cleo Cruz, Ida");
  await banner(anna, "Round 4: you have Black against Gita Gül.");
  await host.press("Start round 4");
  await tapResults(host, "Gita Gül wins", "Ben Bär wins", "=Hugo wins", "Dan Dorn wins");
  await banner(anna, "Gita Gül wins the tournament!");
  await anna.reads("4\n3\n3\n2\n2\n1½\n1½\n1\n1", ".tourney-table td b");
  await anna.press("Ben Bär: why?");
  await anna.reads(/Why is Anna above Ben Bär with the same points.*9 for Anna and 7 for Ben Bär/s, ".tourney-whys");
}

async function afterwards(host) {
  await host.choose("More");
  const [download] = await Promise.all([host.page.waitForEvent("download"), follow(host, "Standings (CSV)")]);
  assert.equal(download.suggestedFilename(), "touchmove-Wintercup-Süd.csv");
  assert.match(await readFile(await download.path(), "utf8"), /^4,'=Hugo,,2,8.5,10,3,0,2,4,7w1,3b0,1b0,6w1$/m);
  await host.press("Print the standings");
  await host.reads("1Gita Gül4788–418b114w12w1", ".tourney-paper tbody tr:first-child");
  await checkAccessible(host);
  await host.open("/ratings");
  await host.press("Cleo Cruz");
  await host.reads(/Lost to Dan Dorn.*Lost to Anna.*Lost to Gita Gül.*1338/s, ".tourney-history");
  await checkAccessible(host);
}

visit(
  "nine players go through four rounds on screens and on wood, with a late arrival, a correction and a restart",
  async (host, arrive) => {
    const anna = await arrive();
    const tablet = await arrive();
    await anna.enterAs("Anna");
    await host.page.request.get(server.hostLink());
    await host.page.setViewportSize(SCREENS.desktop);
    await host.open();
    for (const part of [setUp, firstRound, secondRound, thirdRound, lastRound, afterwards]) {
      await part(host, anna, tablet);
    }
  },
  OWN_WINDOW,
);

visit("where the rules allow no pairing, the card at the top leads the host through pairing by hand", async (host) => {
  const post = async (path, data) => (await host.page.request.post(`/api/tournaments${path}`, { data })).json();
  await host.page.request.get(server.hostLink());
  const { id } = await post("", { name: "Duel", system: "swiss", rounds: 2 });
  await post(`/${id}/players`, { players: [{ name: "Jo" }, { name: "Kim" }] });
  await host.open(`/tournaments/${id}`);
  await host.press("Pair round 1", "Screens");
  await host.reads(/2 players on screens have no device yet/, ".tourney-banner");
  await host.press("Wood");
  await host.reads(/Choose screens or wood/, ".tourney-banner");
  await host.press("Start round 1");
  await tapResults(host, "Jo wins");
  await banner(host, "Round 1 of 2 is over.");
  await host.press("Pair round 2");
  await host.button("End the tournament here").waitFor();
  await host.press("Pair by hand");
  await host.reads("Pair again\nAdd a board by hand", ".tourney-banner button");
  await host.press("Add a board by hand", "Add the board");
  await host.reads(/already played in round 1/, ".tourney-boards");
  await post(`/${id}/players`, { players: [{ name: "Lee" }] });
  await host.reads(/Lee has no opponent, and gets a point if you start now/, ".tourney-banner");
  await host.press("Start round 2");
  await host.reads("Lee No game, 1 point", ".tourney-free .person-words");
});
