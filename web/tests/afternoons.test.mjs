import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { server, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const post = async (you, path, data) => (await you.page.request.post(`/api/${path}`, { data })).json();
const opponent = (giver) => async () => (await giver.page.title()).match(/against (\w+)/)?.[1];

visit("the giver of a simul is taken from board to board, and everybody gets a certificate", async (host, arrive) => {
  await host.open(server.hostLink());
  await host.enterAs("Gus", "/tournaments");
  await host.press("New tournament");
  await host.choose(/^Simul/);
  await host.press("Next: the players");
  await host.button("Start the games").waitFor();
  const path = new URL(host.page.url()).pathname.slice(1);
  const [ada, bea] = [await arrive(), await arrive()];
  await ada.enterAs("Ada");
  await bea.enterAs("Bea");
  const entered = () => post(host, `${path}/players`, { players: ["Gus", "Ada", "Bea"].map((name) => ({ name })) });
  await eventually(async () => (await entered()).entrants.every(({ is_here }) => is_here), true);
  await host.press("Start the games");

  await eventually(opponent(host), "Ada");
  await host.sitsAs("White");
  await host.tap("e2", "e4");
  await eventually(opponent(host), "Bea");
  await host.tap("d2", "d4");
  await ada.reads(/your move|Ada to move/i, "main");
  await ada.play("e7e5");
  await eventually(opponent(host), "Ada");
  await bea.reads(/your move|Bea to move/i, "main");
  await bea.play("d7d5");
  await host.open(`/${path}`);
  await host.reads(/2 games are being played/, "main");
  await checkAccessible(host);

  await eventually(async () => (await bea.view()).moves.length, 2);
  await post(host, `${path}/commands`, { do: "withdraw", player: (await entered()).entrants[0].person.id });
  await ada.reads(/Gus has left the tournament, so Ada wins/, "main");
  await host.page.getByRole("link", { name: "Certificates" }).click();
  await host.reads(/Bea\s*beat Gus in a simul/, "main");
  const pdf = await host.page.pdf({ format: "Letter", preferCSSPageSize: true });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 3);
});
