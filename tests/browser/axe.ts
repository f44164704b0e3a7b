import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "playwright-core";

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The page, as it stands, passes axe at WCAG 2 AA and does not scroll sideways. */
export async function assertAccessible(page: Page, { contrast = true } = {}): Promise<void> {
  const options = {
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
    rules: { "color-contrast": { enabled: contrast } },
    resultTypes: ["violations"],
  };
  await page.evaluate(axe);
  const violations = await page.evaluate(`axe.run(${JSON.stringify(options)})
    .then(({ violations }) => violations.map(({ id, nodes }) => id + ": " + nodes[0].html))`);
  assert.deepEqual(violations, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize()?.width);
}
