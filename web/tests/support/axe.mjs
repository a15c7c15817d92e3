import assert from "node:assert/strict";
import AxeBuilder from "@axe-core/playwright";
import { eventually } from "./visitor.mjs";

/** Runs axe on what is shown now, in both themes. */
export async function checkAccessible(you) {
  for (const colorScheme of ["dark", "light"]) {
    await you.page.emulateMedia({ colorScheme });
    await eventually(() => you.all("data-theme"), [colorScheme]);
    const axe = new AxeBuilder({ page: you.page }).setLegacyMode().options({ resultTypes: ["violations"] });
    // Only colours differ in the dark.
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      [],
    );
  }
}
