// How the offline app keeps data: backups, two tabs, crashes, storage that fails, and updates.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { checkAccessible } from "../support/axe.mjs";
import { BINARY } from "../support/server.mjs";
import { eventually } from "../support/visitor.mjs";
import { onDevice } from "./device.mjs";

const LESSON = 'title.en = "Club night"\n\n[[exercise]]\ngoal = "stars"\nwhite = "Nb1"\nsquares = "c3"\nmoves = 1\n';

const scratch = mkdtempSync(join(tmpdir(), "touchmove-backups-"));
after(() => rmSync(scratch, { recursive: true }));
const program = (...words) => execFileSync(BINARY, [...words, "--lang", "en"], { encoding: "utf8", cwd: scratch });

/** Tries a move until the worker is back. */
function playsOnceBack(you, from, to, plies) {
  const play = async () => {
    await you.tap(from, to);
    return you.plies();
  };
  return eventually(play, plies);
}

async function restore(you, file) {
  await you.page.locator("[type=file]").setInputFiles(file);
  await you.press("Replace everything");
}

onDevice("a backup goes to the program and back, with its lesson files", async (you) => {
  await you.open();
  await you.startGame({ white: "Anna", black: "Ben" });
  await you.play("f2f3 e7e5 g2g4 d8h4");
  await you.open();
  const first = await you.saves(() => you.press("Save a backup"));
  assert.match(first.name, /^touchmove-\d{4}-\d\d-\d\d\.db$/);
  program("restore", first.path, "--data", "one");
  assert.match(program("library", "list", "--data", "one"), /Anna.*Ben/);

  mkdirSync(join(scratch, "one/lessons"));
  writeFileSync(join(scratch, "one/lessons/club.toml"), LESSON);
  program("backup", "program.db", "--data", "one");
  await you.startGame({ white: "Cleo" });
  await you.play("e2e4");
  await you.open();
  await you.reads(/Cleo/, "main");

  const whole = readFileSync(join(scratch, "program.db"));
  const newer = Buffer.from(whole).fill(99, 63, 64);
  for (const [buffer, why] of [
    [Buffer.from("1. e4 e5"), /not a backup/],
    [whole.subarray(0, 8192), /not a backup/],
    [newer, /newer Touchmove/],
  ]) {
    await restore(you, { name: "wrong.db", mimeType: "application/octet-stream", buffer });
    await you.reads(why, "dialog");
    await you.press("Close");
  }
  await you.page.reload();
  await you.reads(/Cleo/, "main");

  await restore(you, join(scratch, "program.db"));
  await you.reads(/The backup is restored/, "dialog");
  await you.press("Close");
  await you.reads(/Anna/, "main");
  assert.doesNotMatch(await you.text("main"), /Cleo/);
  const second = await you.saves(() => you.press("Save a backup"));
  await you.open("learn");
  await you.reads(/Club night/, "main");
  program("restore", second.path, "--data", "two");
  assert.equal(readFileSync(join(scratch, "two/lessons/club.toml"), "utf8"), LESSON);
});

onDevice("one tab plays at a time, and a panic loses nothing", async (you, device) => {
  await you.open();
  await you.startGame();
  await you.play("e2e4");
  const other = await device.newTab();
  await other.page.goto(you.page.url());
  await other.reads("Touchmove is open in another window", "h1");
  await checkAccessible(other);
  await other.press("Play here");
  await you.reads("Touchmove is open in another window", "h1");
  await eventually(() => other.plies(), 1);
  await other.play("e7e5");
  await other.page.close();
  await eventually(() => you.plies(), 2);

  // A new game needs random numbers, and the application panics if there are none.
  const [worker] = you.page.workers();
  await worker.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("none left");
    };
  });
  const restarted = you.page.waitForEvent("worker");
  await you.page.evaluate(() => void window.callApp("POST", "/api/games", {}));
  await restarted;
  assert.match(device.faults.splice(0)[0], /^panicked.*random numbers/s);
  await playsOnceBack(you, "g1", "f3", 3);
});

onDevice("no acknowledged move is lost when the browser is killed in the middle of writing", async (you, device) => {
  let player = you;
  await player.open();
  for (const killAt of [7, 12, 18]) {
    const game = await player.call("POST", "/api/games", {});
    const reached = new EventEmitter();
    let acknowledged = 0;
    await player.page.exposeFunction("acknowledge", (ply) => {
      acknowledged = ply;
      if (ply === killAt) reached.emit("now");
    });
    const playOn = async ({ id, seats }) => {
      let view = await window.callApp("GET", `/api/games/${id}`);
      while (view.legal.length > 0) {
        const step = view.legal[(view.moves.length * 7) % view.legal.length].uci;
        view = await window.callApp(
          "POST",
          `/api/games/${id}/steps`,
          { ply: view.moves.length, step },
          seats[view.turn],
        );
        window.acknowledge(view.moves.length);
      }
    };
    await Promise.race([once(reached, "now"), player.page.evaluate(playOn, game)]);
    await device.kill();
    player = await device.start();
    await player.open();
    const ply = (await player.call("GET", `/api/games/${game.id}`)).moves.length;
    assert.ok(ply >= acknowledged && acknowledged >= killAt, `${ply} of ${acknowledged} moves`);
  }
});

onDevice(
  "it says when storage is full, may be cleared, or is refused, and opens it again if it fails",
  async (you, device, host) => {
    await you.open();
    await you.reads(/The browser may clear your games/, ".this-device");
    await you.startGame();
    await you.play("e2e4");
    const [worker] = you.page.workers();
    await worker.evaluate(() => {
      self.realWrite = FileSystemSyncAccessHandle.prototype.write;
      FileSystemSyncAccessHandle.prototype.write = () => {
        throw new DOMException("no room", "QuotaExceededError");
      };
    });
    await you.tap("e7", "e5");
    await you.reads(/no room left on this device/);
    assert.equal(await you.plies(), 1);
    await worker.evaluate(() => {
      FileSystemSyncAccessHandle.prototype.write = self.realWrite;
    });
    await you.play("e7e5");

    await worker.evaluate(() => {
      FileSystemSyncAccessHandle.prototype.write = () => {
        throw new DOMException("closed", "InvalidStateError");
      };
    });
    await Promise.all([you.page.waitForEvent("worker"), you.tap("g1", "f3")]);
    await playsOnceBack(you, "g1", "f3", 3);

    // As in a private window of Firefox.
    const script = [...host.files.keys()].find((name) => name.startsWith("worker-"));
    const refusal = 'navigator.storage.getDirectory = async () => { throw new DOMException("no", "SecurityError") };';
    host.files.set(script, refusal + host.files.get(script));
    await device.remove();
    const guest = await device.start({ locale: "de-DE" });
    await guest.open();
    await guest.reads("Hier lässt sich nichts speichern", "h1");
    await guest.press("Ohne Speichern spielen");
    await guest.reads(/Nichts wird gespeichert/, ".welcome");
    await guest.startGame();
    await guest.play("d2d4");
  },
);

onDevice("an update arrives whole or not at all, waits for the game, and keeps it", async (you, _, host) => {
  await you.open();
  await you.isInstalled();
  await you.startGame();
  await you.play("e2e4");
  const game = you.page.url();
  const version = () => you.page.locator("html").getAttribute("data-version");
  const check = () =>
    you.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.addEventListener("statechange", changed));
      return installing.state;
    });

  const first = host.files.get("service-worker.js").toString();
  const second = first.replace("<html ", "<html data-version=2 ").replace(/"[0-9a-f]{16}"/, '"second"');
  const icon = host.files.get("icon-192.png");
  host.files.set("service-worker.js", second);
  host.files.set("icon-192.png", icon.subarray(0, 100));
  assert.equal(await check(), "redundant");
  host.files.set("icon-192.png", icon);
  assert.equal(await check(), "installed");

  host.stop();
  await you.play("e7e5");
  await you.page.reload();
  await eventually(() => you.plies(), 2);
  assert.equal(await version(), null);
  await you.open();
  await Promise.all([you.page.waitForEvent("load"), you.press(/^Start the new version/)]);
  assert.equal(await version(), "2");
  await you.page.goto(game);
  await eventually(() => you.plies(), 2);
  await eventually(() => you.page.evaluate(async () => (await caches.keys()).length), 1);
});
