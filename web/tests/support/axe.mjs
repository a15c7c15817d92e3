import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { eventually } from "./visitor.mjs";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs in the page. */
async function violations(runOnly) {
  const found = await window.axe.run({ runOnly, resultTypes: ["violations"], selectors: false });
  return found.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** Runs axe on what is shown now, in both themes. */
export async function checkAccessible(you) {
  if (await you.page.evaluate(() => !window.axe)) await you.page.evaluate(AXE);
  // Only colours differ in the dark.
  for (const [colorScheme, rules] of [["dark", ["color-contrast"]], ["light"]]) {
    await you.page.emulateMedia({ colorScheme });
    await eventually(() => you.all("data-theme"), [colorScheme]);
    assert.deepEqual({ [colorScheme]: await you.page.evaluate(violations, rules) }, { [colorScheme]: [] });
  }
}
