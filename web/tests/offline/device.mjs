import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions, SCREENS } from "../support/browser.mjs";
import { tapAtLeisure } from "../support/pace.mjs";
import { PATIENCE_MS, Visitor } from "../support/visitor.mjs";
import { StaticHost } from "./host.mjs";

/** Runs in the page, and gives tests the way to the worker that the page itself uses. */
function listenIn() {
  let lastId = 0;
  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      window.callApp = (method, address, body, token) =>
        new Promise((resolve, reject) => {
          lastId -= 1;
          const id = lastId;
          const hear = ({ data }) => {
            if (data.id !== id) return;
            this.removeEventListener("message", hear);
            if (data.fault) return reject(new Error(data.fault));
            resolve({ status: data.value.status, ...JSON.parse(new TextDecoder().decode(data.value.body)) });
          };
          this.addEventListener("message", hear);
          this.postMessage({ id, name: "answer", values: [method, address, token, JSON.stringify(body) ?? ""] });
        });
    }
  };
}

/** Runs in a page of the installed app, and gives what `touchmove bench` would print, for each run. */
export async function bench([files, runs]) {
  const wasm = await fetch(files.find((name) => name.endsWith(".xz")));
  const module = await WebAssembly.compile(await wasm.arrayBuffer());
  const worker = new Worker(files.find((name) => name.startsWith("worker-")));
  const reports = [];
  while (reports.length < runs) {
    worker.postMessage({ module, name: "bench" });
    reports.push(await new Promise((done) => worker.addEventListener("message", ({ data }) => done(data))));
  }
  return reports;
}

export class AppUser extends Visitor {
  /** `screen` is such as "learn/rook". */
  async open(screen = "") {
    await this.page.goto(`./#/${screen}`);
    await this.page.locator("main:not([data-condition=starting]), .stage").first().waitFor();
  }

  call(...request) {
    return this.page.evaluate((values) => window.callApp(...values), request);
  }

  async startGame(game = {}) {
    const created = await this.call("POST", "/api/games", game);
    assert.equal(created.status, 201, created.error);
    await this.open(`games/${created.id}`);
    await this.page.locator("[data-square=e2]").waitFor();
  }

  follow(name) {
    return this.page.getByRole("link", { name }).first().click();
  }

  /** The file that a click saves. */
  async saves(click) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), click()]);
    return { name: download.suggestedFilename(), path: await download.path() };
  }

  isInstalled() {
    return this.reads(/works without the internet/, ".this-device");
  }
}

/** A browser with a profile on disk, which outlives it. */
export class Device {
  /** What the page has thrown, or complained of. */
  faults = [];
  context;
  /** Also of the group of all its processes. */
  processId;
  #folder;
  #address;

  constructor(address) {
    this.#address = address;
  }

  async start(settings = {}) {
    this.#folder ??= await mkdtemp(join(tmpdir(), "touchmove-offline-"));
    const usual = { baseURL: this.#address, viewport: SCREENS.phone, locale: "en-GB", reducedMotion: "reduce" };
    this.context = await chromium.launchPersistentContext(this.#folder, { ...launchOptions(), ...usual, ...settings });
    this.context.setDefaultTimeout(PATIENCE_MS);
    this.context.on("weberror", (error) => this.faults.push(error.error().stack));
    this.context.on("console", (message) => {
      if (/Content Security Policy|^Missing words|^panicked/.test(message.text())) this.faults.push(message.text());
    });
    await this.context.addInitScript(listenIn);
    await this.context.addInitScript(tapAtLeisure);
    const session = await this.context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    this.processId = processInfo.find(({ type }) => type === "browser").id;
    return new AppUser(this.context.pages()[0]);
  }

  async newTab() {
    return new AppUser(await this.context.newPage());
  }

  /** No process of the browser gets to finish anything. */
  async kill() {
    const closed = once(this.context, "close");
    process.kill(-this.processId, "SIGKILL");
    await closed;
  }

  async remove() {
    await this.context?.close();
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** A test with a host and a new device. It also fails if the page throws, panics or lacks a word. */
export function onDevice(name, body) {
  test(name, async () => {
    const host = new StaticHost(process.env.OFFLINE_APP);
    await host.start();
    const device = new Device(host.address);
    try {
      await body(await device.start(), device, host);
      assert.deepEqual(device.faults, []);
    } finally {
      host.stop();
      await device.remove();
    }
  });
}
