// Other loopback addresses, which Linux has, stand in for the computer's networks.

import assert from "node:assert/strict";
import { checkAccessible } from "./support/axe.mjs";
import { server, visit } from "./support/suite.mjs";
import { eventually } from "./support/visitor.mjs";

const at = (address) => server.origin.replace("127.0.0.1", address);
const answers = (address) =>
  fetch(at(address)).then(
    ({ ok }) => ok,
    () => false,
  );
const restart = () => server.restart("--lan-address", "127.0.0.2", "--lan-address", "127.0.0.3");

visit("the host lets tablets join, chooses the address for them, and shuts them out again", async (host, arrive) => {
  await restart();
  const guest = await arrive();
  await guest.enterAs("Gil");
  await guest.reads(/cannot reach Touchmove yet/, ".doorway");
  assert.equal(await guest.button("Let tablets join").count(), 0);

  await host.open(server.hostLink());
  await host.open("/host");
  await host.press("Let tablets join");
  await host.reads(`${new URL(at("127.0.0.2")).host}/room`, ".address");
  await eventually(() => host.page.locator(".qr path").getAttribute("d"), /^M/i);
  assert.equal(await answers("127.0.0.2"), true);

  await host.page.getByText("A tablet can't join?").click();
  await host.reads(/mobile data.*firewall.*guest/s, ".tablets-switch ul");
  await host.page.getByRole("radio", { name: "127.0.0.3" }).click();
  await host.reads(`${new URL(at("127.0.0.3")).host}/room`, ".address");
  await checkAccessible(host);

  await host.press("Disconnect all tablets");
  await host.button("Let tablets join").waitFor();
  assert.equal(await host.page.locator(".qr").count(), 0);
  assert.equal(await answers("127.0.0.2"), false);
});

visit("the host can let tablets join from an invitation, whose link then leads there", async (host) => {
  await restart();
  await host.open(server.hostLink());
  await host.enterAs("Hanna");
  await host.press(/^Invite with a link/, "Make the invitation");
  await host.reads(/cannot reach Touchmove yet/);
  await host.press("Let tablets join");
  await eventually(async () => new URL(await host.link()).origin, at("127.0.0.2"));
});

visit("another device gets in by an invitation, or by typing the room's code", async (host, arrive) => {
  // Behind a proxy, this computer's own browsers are other devices too.
  await server.restart("--public-url", server.origin);
  await host.open(server.hostLink());
  await host.enterAs("Hedda");
  await host.press(/^Invite with a link/, "Make the invitation");
  await eventually(() => host.link(), /\?code=\w{4}-\w{4}#invitation=/);
  const invited = await arrive();
  await invited.open(await host.link());
  await invited.reads(/Hedda/, "dialog");

  const stranger = await arrive();
  await stranger.open("/room");
  await stranger.reads("Type the room code", "h1");
  const enter = async (code) => {
    await stranger.page.getByLabel("Room code").fill(code);
    await stranger.press("Come in");
  };
  await host.open("/host");
  const shownCode = () => host.page.locator(".room-code b").innerText();
  await eventually(shownCode, /^\w{4}-\w{4}$/);
  const old = await shownCode();
  await host.press("New room code", "Change the code");
  await eventually(async () => (await shownCode()) === old, false);
  await enter(old);
  await stranger.reads(/not the room code/, ".fault");
  await checkAccessible(stranger);
  await enter(await shownCode());
  await stranger.reads("Who are you?", ".panel h2");

  const loadedAnew = host.page.waitForEvent("load");
  await host.press("Sign out as host", "Sign out");
  await loadedAnew;
  await host.reads("Type the room code", "h1");
});
