// The first screen, the animals and a child's picture.

import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { OWN_WINDOW, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const portraitsIn = (you, part) =>
  you.page.locator(`${part} .animal`).evaluateAll((all) => all.map(({ dataset }) => dataset.species));

visit("one tap takes a newcomer to a piece that moves, and next time their lesson comes first", async (you) => {
  await you.open();
  await you.page.getByRole("link", { name: /^I am new to chess/ }).click();
  await you.page.locator("[data-on=e2]").waitFor();
  await you.drag("e2", "e7");
  await you.page.locator(".sentence .stars").waitFor();
  await you.open();
  await you.reads(/Your next lesson\nPlay Pip/, ".next-steps .card");
});

visit(
  "whoever can play is asked once, and the first animal greets them with the coach on, and waits in that game",
  async (you) => {
    await you.open();
    await you.press(/^I know how to play/, "Close");
    await you.open();
    await you.press(/^Play Pip/);
    await you.reads(/^Hello/, ".says");
    const { players, coach } = await you.view();
    assert.deepEqual([players.black.label, players.black.level, coach], ["Pip", 1, true]);

    const game = you.page.url();
    await you.play("e2e4");
    await eventually(async () => (await you.plies()) > 0, true);
    for (const button of [/^Go on with Pip/, "Pip, level 1"]) {
      await you.open();
      await you.press(button);
      await eventually(() => you.page.url(), game);
    }
  },
);

visit("an animal tells what was taken, and a win from a set-up position earns no medal", async (you) => {
  await you.startGame({ fen: "7k/8/6K1/8/8/8/n7/R6n w - - 0 1", computer: { side: "black", level: 1 } });
  await you.play("a1a2");
  await you.reads("Oh! You took my knight.", ".says");
  await you.startGame({ fen: "7k/8/6K1/8/8/8/8/R7 w - - 0 1", computer: { side: "black", level: 1 } });
  await you.play("a1a8");
  await you.reads(/^You beat me/, ".says");
  await you.open();
  await you.button("Pip, level 1").waitFor();
});

visit(
  "beating an animal shows its medal, and offers the next one",
  async (you) => {
    // Which wins count is the server's business. Here it has been won from the usual start.
    await you.page.route("**/api/options?*", async (route) =>
      route.fulfill({ json: { ...(await (await route.fetch()).json()), beaten: [1] } }),
    );
    await you.startGame({ fen: "7k/8/6K1/8/8/8/8/R7 w - - 0 1", computer: { side: "black", level: 1 } });
    await you.play("a1a8");
    await you.reads(/The medal for beating Pip is on your shelf/);
    await you.press("Play Tilda");
    await you.reads("Tilda", ".stage-far .player-name");
    await you.open();
    await you.button("Pip, level 1, beaten").waitFor();
    await you.reads(/^Play Tilda/, ".next-steps");
  },
  OWN_WINDOW,
);

visit("a child picks a picture with their name, is shown by it, and can change it", async (you) => {
  await you.open("/room");
  await you.fill("Your name", "Mia");
  await you.choose("Koala");
  await you.press("Come in");
  await eventually(() => portraitsIn(you, ".chip"), ["koala"]);
  await you.press("You are Mia");
  await you.page.getByRole("radio", { name: "Fox" }).click();
  await eventually(() => portraitsIn(you, ".chip"), ["fox"]);
  await checkAccessible(you);
  await you.startGame({ computer: { side: "black", level: 2 } });
  await eventually(() => portraitsIn(you, ".player"), ["mouse", "fox"]);
});
