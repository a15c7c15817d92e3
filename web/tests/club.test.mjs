// What the teacher sees is so.

import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { server, visit } from "./support/suite.mjs";

const PROJECTOR = { viewport: { width: 1024, height: 768 } };
const NAMES = ["Maximilian Schneider", "Anna-Lena Wiedemann", "Konstantinos Papadakis", "Charlotte Zimmermann"];

async function post(you, path, data) {
  const answer = await you.page.request.post(`/api${path}`, { data });
  assert.ok(answer.ok(), await answer.text());
  return answer.json();
}

const overflowing = (selector) =>
  [...document.querySelectorAll(selector)]
    .filter((name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 4)
    .map((name) => name.textContent);

visit(
  "a child watches a room game, the host ends it, and the ratings follow until they are hidden",
  async (host, arrive) => {
    const [ada, cem] = [await arrive(), await arrive()];
    await host.open(server.hostLink());
    await ada.enterAs("Ada");
    await host.enterAs("Bea", "/host");
    await cem.enterAs("Cem");
    await cem.button(/^Ada/).waitFor();
    const { challenges } = await post(ada, "/challenges", { game: { seat: "white", rated: true } });
    const { id, seats } = await post(host, `/challenges/${challenges[0].id}/accept`);
    await cem.page.getByRole("link", { name: /^Ada against Bea/ }).waitFor();
    await checkAccessible(cem);
    await cem.page.getByRole("link", { name: /^Ada against Bea/ }).click();
    // Her page did not make the challenge, and may never have seen it.
    await ada.open(`/games/${id}`);
    await ada.page.locator("[data-square=e2]").waitFor();
    await ada.play("e2e4");
    const headers = { authorization: `Bearer ${seats.black}` };
    await host.page.request.post(`/api/games/${id}/steps`, { data: { ply: 1, step: "e5" }, headers });
    await cem.reads(/watching|Ada to move/, "main");
    await cem.open("/ratings");
    await cem.reads(/Nobody has played/, "main");

    await host.press("End the game Ada against Bea");
    await host.choose("Ada wins");
    await host.press("End the game");
    await ada.reads(/The host has decided: Ada wins/, "main");
    await cem.press("Ada");
    await cem.reads(/Won against Bea/, "dialog");
    await host.page.request.put("/api/ratings", { data: { hidden: true } });
    await cem.page.getByRole("dialog").waitFor({ state: "detached" });
  },
);

visit(
  "a class list needs no tournament, and who waits is shown on any screen, also after a restart",
  async (host, arrive) => {
    await host.open(server.hostLink());
    await host.open("/host");
    await host.press("Use a class list");
    await host.fill("Paste the list here", "Name;Class\nDilan;4a\nEmre;4a");
    await host.press("Add 2 players");
    const child = await arrive();
    await child.open("/room");
    await child.press("I have played here before", "Dilan");
    await host.open("/");
    await host.page.locator(".news a").click();
    await host.button("Let Dilan in").waitFor();

    await server.kill();
    await host.press("Let Dilan in");
    await host.reads(/not answering/, "main");
    await server.start();
    await host.page
      .getByText(/not answering|connection is lost/)
      .first()
      .waitFor({ state: "detached" });
    await host.press("Let Dilan in");
    await child.button("You are Dilan").waitFor();
  },
);

visit(
  "a small wall shows whole names, and a pairing or all imports go only after a question",
  async (host) => {
    await host.open(server.hostLink());
    await host.open("/tournaments");
    const { id } = await post(host, "/tournaments", { name: "Cup", system: "swiss", clock: { seconds: 600 } });
    const order = (command) => post(host, `/tournaments/${id}/commands`, { round: 1, ...command });
    const players = [1, 2, 3, 4, 5].flatMap((number) => NAMES.map((name) => ({ name: `${name} ${number}` })));
    await post(host, `/tournaments/${id}/players`, { players });
    await order({ do: "pair" });
    await host.page.getByRole("link", { name: /^Cup.*20 players/ }).click();
    await host.choose("More");
    await host.press("Pair by hand");
    await host.reads(/Round 1 is paired already/, "dialog");

    await order({ do: "venue", venue: "screens" });
    await order({ do: "start" });
    await host.open(`/tournaments/${id}/wall`);
    await host.page.locator(".wall-tile").nth(9).waitFor();
    assert.deepEqual(await host.page.evaluate(overflowing, ".tourney-wall bdi"), []);

    await post(host, "/library", "1. e4 *\n\n1. d4 *");
    await host.open("/library");
    await host.press("Delete all imported games");
    await host.reads(/This deletes 2 games. That includes what your players have imported/, "dialog");
    await host.press("Yes, delete");
    await host.reads(/2 games are deleted/, ".deleted-note");
  },
  PROJECTOR,
);
