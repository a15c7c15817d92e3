import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { OWN_WINDOW, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

/** A browser with these voices, which notes what they say. */
function giveVoices(voices) {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  function speak({ text, voice, onend }) {
    window.spoken.push([voice.name, text]);
    setTimeout(onend);
  }
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel() {} } });
}

visit(
  "questions are answered in a game and at the referee's, and a local voice reads referee and teacher aloud",
  async (you) => {
    await you.page.addInitScript(giveVoices, [
      { name: "remote", lang: "en-US", localService: false, default: true },
      { name: "local", lang: "en-GB", localService: true },
      { name: "fern", lang: "de-DE", localService: false },
    ]);
    const type = (text) => you.page.keyboard.type(`${text}\n`);
    await you.startGame();
    await you.page.getByRole("textbox", { name: "Type a move or a question" }).focus();
    await type("e4");
    await you.hears(/e2 to e4/);
    await type("where are my knights?");
    await you.hears(/The black knights are on b8 and g8\./);
    await eventually(() => you.all("data-ring"), ["b8", "g8"]);
    await checkAccessible(you);
    await you.page.locator(".told").getByRole("button", { name: "Read aloud" }).click();
    assert.deepEqual(await you.page.evaluate(() => window.spoken), [["local", "The black knights are on b8 and g8."]]);
    await you.page.keyboard.press("Escape");
    await eventually(() => you.all("data-ring"), []);
    await you.page.keyboard.press("i");
    await type("e7 e5");
    await you.hears(/e7 to e5/);
    await type("Ke3");
    await you.reads(/A king moves just one square/);
    await you.press("Read aloud");
    assert.match(await you.page.evaluate(() => window.spoken.at(-1)[1]), /^A king moves just one square/);

    await you.open("/learn/capturing");
    await you.press("Read aloud", "Let's go!", "Read aloud");
    const [intro, task] = await you.page.evaluate(() => window.spoken.map(([, text]) => text));
    assert.match(intro, /^Land on an enemy piece/);
    assert.equal(task, "Capture the rook.");

    const heard = () => you.page.evaluate(() => window.spoken.map(([, text]) => text).join("|"));
    await you.press("Read everything aloud");
    await you.tap("c1", "c2");
    await eventually(heard, /\|Capturing\|Capture the rook\.\|A bishop moves only/);
    await you.open("/rules/knight");
    await eventually(heard, /The knight\|.*jump/);
    await you.press("Settings");
    await eventually(heard, /\|Settings$/);
    await you.page.getByRole("switch", { name: "Read everything aloud" }).click();

    await you.open("/referee");
    await you.press("Ask", "Settings", "Type or ask");
    await you.page.getByRole("textbox", { name: "Type a move or a question" }).waitFor();
    await type("Nf3");
    await you.hears(/that is allowed/);
    await type("l");
    await you.reads("White moves the knight from g1 to f3.", ".told");
    await you.press("Settings");
    await you.choose("Deutsch");
    await you.reads(/Schwarz hat 20 Züge/);
    assert.equal(await you.page.locator("[aria-label=Vorlesen]").count(), 0);
  },
  OWN_WINDOW,
);
