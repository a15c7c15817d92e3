// Debian's Firefox and WebKitGTK. Playwright drives only its own builds of these, so this speaks WebDriver.

import { join } from "node:path";
import { eventually, PATIENCE_MS } from "../support/visitor.mjs";
import { ask, Started, TOOLS } from "./program.mjs";

const PORT = 4444;
const DRIVER = `http://127.0.0.1:${PORT}`;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

export const BROWSERS = {
  Firefox: {
    driver: [join(TOOLS, "testing/bin/geckodriver"), `--port=${PORT}`],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKitGTK: {
    driver: ["WebKitWebDriver", `--port=${PORT}`],
    capabilities: {},
  },
};

export class Browser {
  static async start(context, { driver, capabilities }) {
    const browser = new Browser();
    context.after(() => browser.session && browser.command("DELETE", ""));
    new Started(context, driver);
    await eventually(() => fetch(`${DRIVER}/status`).then(({ ok }) => ok, String), true);
    const body = { capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: PATIENCE_MS } } } };
    const { value } = await ask("POST", `${DRIVER}/session`, { body });
    browser.session = `${DRIVER}/session/${value.sessionId}`;
    context.diagnostic(`${value.capabilities.browserName} ${value.capabilities.browserVersion}`);
    return browser;
  }

  async command(method, path, body) {
    return (await ask(method, this.session + path, { body })).value;
  }

  open(url) {
    return this.command("POST", "/url", { url });
  }

  evaluate(run, ...args) {
    return this.command("POST", "/execute/sync", { script: `return (${run})(...arguments)`, args });
  }

  async click(xpath) {
    const element = await this.command("POST", "/element", { using: "xpath", value: xpath });
    await this.command("POST", `/element/${element[ELEMENT]}/click`, {});
  }

  /** Each is the start of a button's or a link's text. */
  async press(...names) {
    for (const name of names)
      await this.click(`//*[self::button or self::a][starts-with(normalize-space(), "${name}")]`);
  }

  async tap(...squares) {
    for (const square of squares) await this.click(`//*[@data-square="${square}"]`);
  }

  reads(expected, selector = "body") {
    const collect = (wanted) => [...document.querySelectorAll(wanted)].map((part) => part.textContent).join("\n");
    return eventually(() => this.evaluate(collect, selector), expected);
  }

  hasPlies(count) {
    return eventually(() => this.evaluate(() => document.querySelectorAll(".moves li button").length), count);
  }
}
