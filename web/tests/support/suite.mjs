import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser, newPage } from "./browser.mjs";
import { Server } from "./server.mjs";
import { Visitor } from "./visitor.mjs";

// One server and one browser for each test file.
export const server = new Server();
let browser;
let faults = [];
/** Opening a window costs more than most tests do, so those that need nothing special pass one on. */
let sparePage;

before(async () => {
  await server.start();
  browser = await launchBrowser();
});

after(async () => {
  await browser?.close();
  await server.stop();
});

async function watchedPage(settings) {
  const page = await newPage(browser, server.origin, settings);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "console",
    (message) => /Content Security Policy|^Missing words/.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => request.url().startsWith(server.origin) || faults.push(request.url()));
  return page;
}

const CLOSING_MS = 10_000;

/** In the middle of a navigation, Chromium may never confirm it. The window then goes with the browser, at the end of the file. */
const closeWindow = (page) => Promise.race([page.context().close(), sleep(CLOSING_MS, null, { ref: false })]);

/** The settings of a test that changes its window, for example with a script, a route or another size. */
export const OWN_WINDOW = {};

/**
 * A test with a visitor who has no cookie and no settings yet; its second argument brings another. It also fails if
 * the page throws, lacks a word, breaks its content security policy or asks another host for anything.
 */
export function visit(name, body, settings) {
  test(name, async () => {
    const page = (!settings && sparePage) || (await watchedPage(settings));
    const opened = new Set([page]);
    if (page === sparePage) sparePage = undefined;
    faults = [];
    async function arrive() {
      const another = await watchedPage(settings);
      opened.add(another);
      return new Visitor(another);
    }
    try {
      await body(new Visitor(page), arrive);
      assert.deepEqual(faults, []);
      if (settings) return;
      // A page that still ran could store a setting, or be sent its cookie again, after they were cleared.
      await page.goto("/api/words");
      await page.evaluate(() => localStorage.clear());
      await page.evaluate(() => sessionStorage.clear());
      await page.context().clearCookies();
      opened.delete(page);
      sparePage = page;
    } finally {
      for (const used of opened) await closeWindow(used);
    }
  });
}
