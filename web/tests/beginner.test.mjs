// A child who is new to chess.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkAccessible } from "./support/axe.mjs";
import { BINARY } from "./support/server.mjs";
import { winSmallGame } from "./support/smallGames.mjs";
import { OWN_WINDOW, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const follow = (you, name) => you.page.getByRole("link", { name }).click();

/** The squares to tap. An exam tells no solution, so `touchmove lesson` solves a copy of the question. */
function tapsFor({ goal, count, start }) {
  const squares = (goal === "reach" ? start.marks.rings : start.stars).join(" ");
  const keys = { goal, fen: start.frame.fen, squares, points: goal === "win" && count };
  const lines = Object.entries(keys).flatMap(([key, value]) => (value ? `${key} = ${JSON.stringify(value)}` : []));
  const folder = mkdtempSync(join(tmpdir(), "touchmove-question-"));
  writeFileSync(join(folder, "question.toml"), ['title = "Question"', "[[exercise]]", ...lines].join("\n"));
  const printed = execFileSync(BINARY, ["lesson", join(folder, "question.toml")], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  const [solution] = printed.trim().split("\n").at(-1).split("(");
  return solution.match(/[a-h][1-8]/g);
}

async function answerRightly(you, number) {
  await you.hears(new RegExp(`Question ${number} of 8`));
  const { question } = await (await you.page.request.get("/api/diplomas/pawn")).json();
  assert.equal(await you.button("Hint").count(), 0);
  const heard = () => you.page.$eval("[role=log] p:last-child", (last) => last.textContent);
  const taps = tapsFor(question);
  while (taps.length > 0) {
    const before = await heard();
    await you.tap(...taps.splice(0, question.input === "move" ? 2 : 1));
    await eventually(async () => (await heard()) !== before, true);
  }
  await you.press("Next");
}

visit(
  "a first visit leads from the first move to a won small game and a printed diploma",
  async (you) => {
    await you.page.addInitScript(() => {
      window.print = () => document.body.setAttribute("data-printed", "");
    });
    await you.open();
    await you.page.getByText("I am new to chess").click();
    await eventually(() => you.all("data-leading"), ["true"]);
    assert.equal(await you.page.$eval("[data-file]", (square) => getComputedStyle(square, "::after").content), "none");
    await you.drag("e2", "e7");
    await you.hears(/Three stars/);
    await you.press("Next", "Example");
    await you.seesBoard("8/8/1R6/8/8/8/8/8");
    await checkAccessible(you);
    await you.press("My turn!");
    await you.seesBoard("8/8/8/8/8/8/2R5/8");
    await you.tap("c2", "c7", "c7", "g7", "g7", "g3");
    await you.press("Next", "My turn!");
    await you.seesBoard("8/8/8/1P6/8/8/1R2P3/8");
    await you.tap("a2", "b1", "b3", "b4", "c2", "d2");
    await you.button("Next").waitFor();

    await follow(you, "All lessons");
    await follow(you, /^Rooks collect/);
    await winSmallGame(you);
    await you.open("/learn");
    await follow(you, /^Pawn Diploma/);
    await you.press("Start the exam");
    await you.hears(/Question 1 of 8/);
    await checkAccessible(you);
    for (let number = 1; number <= 8; number++) await answerRightly(you, number);

    await you.press("Put my name on it");
    await you.fill("Your name", "Zoë <b>");
    await you.press("Come in");
    await you.reads(/^Pawn DiplomaZoë <b>knows how all six pieces move/, ".certificate");
    await checkAccessible(you);
    await you.press("Print");
    await eventually(() => you.all("data-printed"), [""]);
    const pdf = await you.page.pdf({ format: "A4", preferCSSPageSize: true });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  },
  OWN_WINDOW,
);
