import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "./support/server.mjs";
import { load } from "./support/source.mjs";

const { pages, placeAt } = await load("base/routes.ts");

test("the address of each page leads back to that page", () => {
  for (const [page, address] of Object.entries(pages)) assert.equal(placeAt(address("x", 1)).page, page);
});

test("a name stays one part of an address, whatever is in it", () => {
  assert.equal(pages.worksheet("für 3a/b?"), "/learn/f%C3%BCr%203a%2Fb%3F/sheet");
  assert.deepEqual(placeAt("/learn/f%C3%BCr%203a%2Fb%3F/sheet"), { page: "worksheet", id: "für 3a/b?" });
});

test("an address that is not quite right leads to the nearest page", () => {
  assert.deepEqual(placeAt("/tournaments/7/nothing"), { page: "tournament", id: "7" });
  assert.deepEqual(placeAt("/learn/100%"), { page: "lesson", id: "100%" });
  assert.deepEqual(placeAt("/library/"), { page: "library", id: "" });
  assert.deepEqual(placeAt("/nothing"), { page: "home", id: "" });
});

test("a base path moves the pages and the API alike", async () => {
  const moved = await load("base/routes.ts", "/school/chess/");
  assert.equal(moved.pages.home(), "/school/chess/");
  assert.equal(moved.pages.game("7"), "/school/chess/games/7");
  assert.deepEqual(moved.placeAt("/school/chess/games/7"), { page: "game", id: "7" });
  assert.equal(moved.hosted(moved.endpoints.gameSteps("7")), "/school/chess/api/games/7/steps");
});

test("the server answers the address of each page with the page", async (context) => {
  const server = new Server();
  context.after(() => server.stop());
  await server.start();
  for (const address of Object.values(pages)) {
    const answer = await fetch(server.origin + address("x", 1));
    assert.match(await answer.text(), /<div id="page">/, address("x"));
  }
});
