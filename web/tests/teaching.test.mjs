// A teacher follows the plan, sets work, and sees who is stuck.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAccessible } from "./support/axe.mjs";
import { load } from "./support/source.mjs";
import { server, visit } from "./support/suite.mjs";

const { PLAN, tasksOf } = await load("teaching/plan.ts");
const { nextClass } = await load("host/nextClass.ts");

const LAPTOP = { viewport: { width: 1366, height: 768 } };

async function post(you, path, data) {
  const answer = await you.page.request.post(`/api${path}`, { data });
  assert.ok(answer.ok(), await answer.text());
}

test("a class's next name has the next number", () => {
  assert.deepEqual(["3a", "Year 9 B2", "09c", "Owls"].map(nextClass), ["4a", "Year 10 B2", "10c", "Owls"]);
});

visit(
  "the plan's work reaches a child, who gets stuck; thirty children fit a laptop, and move up in one step",
  async (host, arrive) => {
    await host.open(server.hostLink());
    const players = Array.from({ length: 29 }, (_, index) => ({ name: `Maximiliane Schneider ${index}`, class: "3a" }));
    await post(host, "/class-list/players", { players });
    const child = await arrive();
    await child.enterAs("Anna", "/");

    await host.open("/plan/1");
    await host.press("Set work for everybody");
    await child.page.getByRole("link", { name: "The rook Your work: 0 of 6" }).waitFor();
    for (const step of ["e2f3", "e2d3", "e2g4"]) await post(child, "/lessons/rook/1", { step });
    await host.reads(/Anna 3 wrong tries.*The rook, exercise 1.*Tried: Re2-f3, Re2-d3, Re2-g4/, ".stuck");
    await checkAccessible(host);
    await host.press("Helped");
    await host.reads(/^Nobody is stuck/, ".nobody-stuck");

    await post(host, "/assignments", { to: "everybody", tasks: [{ kind: "puzzles", theme: "mate-in-1", count: 1 }] });
    const asked = child.page.waitForResponse(/practice\/next/);
    await child.page.getByRole("link", { name: "Checkmate in one Your work: 0 of 1" }).click();
    const { puzzle } = await (await asked).json();
    const [{ from, to }] = puzzle.turn.hints.at(-1).marks.arrows;
    await child.page.locator(".board[data-active]").waitFor();
    await child.tap(from, to);
    await child.press("Next puzzle", "The rook");
    await child.reads("The rook", "h1");

    await host.page.getByRole("link", { name: "Who has learned what" }).click();
    await host.reads(/^Anna 001\/310The rook$/m, "tbody tr");
    const { x, y, width, height } = await host.page.locator(".term-table table").boundingBox();
    assert.ok(x + width <= 1366 && y + height <= 768, `the table ends at ${x + width}, ${y + height}`);

    await host.page.getByRole("link", { name: "Who needs me?" }).click();
    await host.press("Take all back");
    await host.page.locator("dialog [type=submit]").click();
    await host.reads(/^Nothing yet/, ".work-list .aside");

    await host.page.getByRole("link", { name: "Your players" }).click();
    await host.press("New school year", "Begin the new year");
    await host.reads(/^4a 29 players$/m, ".roster h3");

    await host.open("/plan/10");
    await host.press("Start a drop-in tournament");
    assert.ok(await host.page.getByRole("radio", { name: /^Drop-in/ }).isChecked());

    for (const afternoon of PLAN) {
      await post(host, "/assignments", { to: "everybody", tasks: tasksOf(afternoon) });
      const { kind } = afternoon.game;
      if (kind) assert.ok((await host.page.request.get(`/api/small-games/${kind}`)).ok(), kind);
    }
  },
  LAPTOP,
);
