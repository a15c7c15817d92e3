// Reads the page aloud as it appears. It watches the page itself, so no screen can forget to take part.

import { readAloudOn } from "../base/settings";
import { say, toSay } from "./speech";

/** Headings, sentences, and the choices that a screen or a question offers. */
const READ = "h1, h2, p, q, .answers button, .card b, .told section, [data-aloud]";
/** Long enough for all parts of a new screen to be drawn. */
const SETTLE_MS = 150;

/** A count that goes up or down is no news. */
const gist = (text: string) => text.replace(/\b\d+\b/g, "");

function textsIn(scope: ParentNode): string[] {
  const isShown = (part: Element) => part.getClientRects().length > 0 && !part.closest(".unseen");
  const isWhole = (part: Element) => !part.parentElement?.closest(READ);
  const parts = [...scope.querySelectorAll(READ)].filter(isWhole).filter(isShown);
  return [...new Set(parts.map((part) => part.textContent.trim()))].filter(Boolean);
}

export function narrateWhenAsked(): void {
  let known = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function readNews() {
    timer = undefined;
    const inFront = textsIn([...document.querySelectorAll("dialog[open]")].at(-1) ?? document);
    const page = document.body.textContent ?? "";
    // What the child has asked for may be several parts in one.
    const isStillThere = (text: string) => inFront.includes(text) || (text.includes("\n") && isPartOf(page, text));
    const news = inFront.filter((text) => !known.has(gist(text)));
    known = new Set(textsIn(document).map(gist));
    say([...toSay.get().filter(isStillThere), ...news]);
  }

  function readSoon() {
    timer ??= setTimeout(readNews, SETTLE_MS);
  }
  const changes = new MutationObserver(readSoon);

  function follow() {
    changes.disconnect();
    clearTimeout(timer);
    timer = undefined;
    known = new Set();
    if (!readAloudOn.get()) return say([]);
    changes.observe(document.body, { subtree: true, childList: true, characterData: true });
    // At once, since some browsers speak only if a tap has started it.
    readNews();
  }
  readAloudOn.subscribe(follow);
  follow();
}

const isPartOf = (page: string, text: string) => text.split("\n").every((line) => page.includes(line));
