import assert from "node:assert/strict";
import { eventually, PATIENCE_MS } from "./visitor.mjs";

/** Runs in the page: notes all that is added to a live region, unless an open dialog hides that region. */
function noteAnnouncements() {
  window.unheard = [];
  addEventListener("focusin", () => Object.assign(window, { hadFocus: true }));
  new MutationObserver((changes) => {
    const top = [...document.querySelectorAll(":modal")].at(-1) ?? document;
    for (const { target, addedNodes } of changes) {
      if (!target.closest?.("[role=log]") || !top.contains(target)) continue;
      window.unheard.push(...[...addedNodes].map((added) => added.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page: the name of what has the focus, if anything has. */
function nameOfFocus() {
  const at = document.activeElement;
  if (at === document.body) return "";
  const label = document.getElementById(at.getAttribute("aria-labelledby")) ?? at.labels?.[0];
  return at.ariaLabel ?? (label ?? at).textContent;
}

/** Someone who cannot see the page: they have a keyboard, the name of what has the focus, and what is announced. */
export class Listener {
  #page;

  /** It changes the visitor's window, so the test needs `OWN_WINDOW`. */
  static async at(visitor) {
    const listener = new Listener();
    listener.#page = visitor.page;
    await visitor.page.addInitScript(noteAnnouncements);
    return listener;
  }

  /**
   * Waits until this was announced, and nothing else, and returns it. So a sentence that comes twice fails here or the
   * next time. It also fails if the focus was lost on the way.
   */
  async hears(expected) {
    let news = [];
    await eventually(async () => {
      news = await this.#page.evaluate(() => window.unheard);
      return news.join(" ");
    }, expected);
    await this.#page.evaluate((heard) => window.unheard.splice(0, heard), news.length);
    const focus = () => (window.hadFocus && document.activeElement === document.body ? "lost" : "kept");
    await eventually(() => this.#page.evaluate(focus), "kept");
    return news.join(" ");
  }

  focused() {
    return this.#page.evaluate(nameOfFocus);
  }

  isAt(name) {
    return eventually(() => this.focused(), name);
  }

  async keys(names) {
    for (const name of names.split(" ")) await this.#page.keyboard.press(name);
  }

  /** Goes round for as long as the screen may still be loading. */
  async tabTo(name, key = "Tab") {
    const deadline = Date.now() + PATIENCE_MS;
    const passed = [await this.focused()];
    while (!name.test(passed.at(-1))) {
      assert.ok(Date.now() < deadline, `${name} is not among ${[...new Set(passed)].join(" | ")}`);
      await this.keys(key);
      passed.push(await this.focused());
    }
  }

  async press(name, key) {
    await this.tabTo(name, key);
    await this.keys("Enter");
  }

  async say(text, answer) {
    await this.#page.keyboard.type(`${text}\n`);
    return answer && this.hears(answer);
  }
}
