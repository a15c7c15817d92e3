import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const cell = (you, name) => you.page.getByRole("textbox", { name, exact: true });
const cells = (you) =>
  you.page.$$eval(".cells input", (inputs) =>
    inputs
      .map(({ value }) => value)
      .join(" ")
      .trim(),
  );

visit(
  "a sheet with two slips becomes a reviewed game on a phone",
  async (you) => {
    await you.open("/library");
    await you.page.getByRole("link", { name: "Enter a scoresheet" }).click();
    await you.reads(/White's move 1/);
    await you.touch("e2", "e4", "e7", "e5");
    await eventually(() => cells(you), "e4 e5");
    await cell(you, "White's move 2").click();
    await you.page.keyboard.type("Sh3 d6 3 Lc4 Lg4 Sc3 g5 Sxe5 LxD Lxf7+ Ke6 Sd5# 1:0\n");
    await you.reads(/5\. Sxe5 is not legal/);

    await cell(you, "Black's move 4").click();
    await you.seesBoard("rn1qkbnr/ppp2ppp/3p4/4p3/2B1P1b1/2N4N/PPPP1PPP/R1BQK2R");
    await you.touch("g7", "g6");
    const written = "e4 e5 Sh3 d6 Lc4 Lg4 Sc3 g6 Sxe5 LxD Lxf7+ Ke6 Sd5#";
    await eventually(() => cells(you), written);
    await you.page.reload();
    await eventually(() => cells(you), written);

    await you.press("Find the slip");
    await you.reads(/2\. Sh3 was Nf3: .*\n6\.\.\. Ke6 was Ke7: /);
    assert.deepEqual(await you.all("data-arrow"), ["g1f3"]);
    await you.press("Next slip");
    await eventually(() => you.all("data-arrow"), ["e8e7"]);
    await checkAccessible(you);
    await you.press("Cancel");
    await eventually(() => cells(you), written);
    await you.press("Find the slip", "Yes, mend it", "Names");
    await you.page.getByRole("textbox", { name: "Black", exact: true }).fill("Ben");
    await you.choose("Black");
    await you.press("Done", "Review");
    await you.reads(/Bxd1/, ".highlights");
    await you.sitsAs("Black");

    await you.press("Settings", "Details");
    await you.page.getByRole("textbox", { name: "White", exact: true }).fill("Anna");
    await you.press("Save");
    await you.reads("Anna\nBen", ".player-name");
    await you.press("Settings", "Print as a scoresheet");
    await you.reads(/Anna.*Ben.*1e4e52Nf3d6.*7Nd5#.*1–0/s, ".scoresheet-page");

    await you.open("/library");
    await you.press("Paste or type");
    await you.fill("The games", "1. d4 d5 2. c4 ? 3. e3 b5 4. a4 c6 5. axb5 cxb5 6. Bxc4");
    await you.press("Add to the library", "Mend the text");
    await you.reads(/2\.\.\. \? was dxc4\./);
  },
  PHONE,
);

visit("a half-entered sheet waits for its own child, and a typed result is no move", async (you) => {
  const post = async (name) =>
    (await (await you.page.request.post(new URL("/api/players", you.page.url()).href, { data: { name } })).json()).me
      .id;
  await you.open("/scoresheet");
  await cell(you, "White's move 1").click();
  await you.page.keyboard.type("1 e4 e5 0-1\n");
  await eventually(() => cells(you), "e4 e5");
  const first = await post("Sheila");
  await you.page.reload();
  await eventually(() => cells(you), "e4 e5");
  await post("Shaun");
  await you.page.reload();
  await you.reads(/White's move 1/);
  assert.equal(await cells(you), "");
  await you.page.request.put(new URL("/api/room/me", you.page.url()).href, { data: { player: first } });
  await you.page.reload();
  await eventually(() => cells(you), "e4 e5");
  await you.press("Names");
  assert.equal(await you.page.getByRole("combobox").inputValue(), "Black won");
});
