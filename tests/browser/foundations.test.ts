// The foundations' figures do what their pages say. The expected values are worked out by hand.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { eventually, pageTest, phone } from "./harness.ts";

async function openToy(page: Page, foundation: string, name: string): Promise<Locator> {
  await page.goto(`basics/${foundation}/`);
  await page.locator(`#toy-${name} fieldset:enabled`).waitFor();
  return page.locator(`#toy-${name}`);
}

const says = async (toy: Locator, text: RegExp) =>
  assert.match(await toy.getByRole("status").innerText(), text);
const press = (toy: Locator, name: string) => toy.getByRole("button", { name }).click();
const stencilRow = async (toy: Locator, row: number) =>
  (await toy.locator("svg text").allTextContents()).slice(12 * row, 12 * row + 12).join(" ");

pageTest(
  "basics",
  "a template is cut and sprayed through, by pointer and by keyboard",
  phone,
  async (page) => {
    const toy = await openToy(page, "buffer", "paint");
    assert.equal(await page.evaluate(() => probe.rest().then(() => probe.counts.layoutShift)), 0);
    const grid = toy.locator("svg").last();
    await grid.scrollIntoViewIfNeeded();
    const box = await grid.boundingBox();
    assert.ok(box);
    await page.mouse.move(box.x + box.width * 0.8, box.y + 5);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width * 0.98, box.y + 5, { steps: 8 });
    await page.mouse.up();
    await toy.getByRole("application").focus();
    for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Space"]) await page.keyboard.press(key);
    assert.equal(await stencilRow(toy, 0), "0 0 0 0 0 0 1 0 0 1 1 1");
    assert.equal(await toy.locator(".teal").count(), 0);

    await press(toy, "Spray inside");
    await press(toy, "Draw over everything");
    assert.equal(await toy.locator(".teal").count(), 21 + 4);
    await says(toy, /25 passed, 59 failed the stencil test/);
    assert.equal(await page.evaluate(() => probe.contexts.size), 0);
  },
);

pageTest(
  "basics",
  "without a buffer even never passes, and the reference is on the left",
  {},
  async (page) => {
    let toy = await openToy(page, "setup", "missing");
    await toy.getByLabel("Comparison").selectOption("never");
    await says(toy, /^0 pixels are coloured, and 37/);
    await toy.getByLabel("has a stencil buffer").uncheck();
    await says(toy, /^84 pixels are coloured, and 0/);

    toy = await openToy(page, "test", "columns");
    await says(toy, /^42 pixels are coloured/);
    await toy.getByLabel("Comparison").selectOption("greater");
    await says(toy, /^28 pixels are coloured/);
  },
);

pageTest("basics", "each outcome runs its own operation, under the masks", {}, async (page) => {
  let toy = await openToy(page, "operations", "one");
  await says(toy, /drawn.*from 1 to 2/);
  await toy.getByLabel("behind something").check();
  await toy.getByLabel("Depth fails").selectOption("invert");
  await says(toy, /thrown away.*from 1 to 254/);
  await toy.getByLabel("Stored, bit 4: 0").press("Enter");
  await says(toy, /thrown away.*from 5 to 0/);
  assert.equal(await page.evaluate(() => document.activeElement?.ariaLabel), "Stored, bit 4: 1");
  await toy.getByLabel("Stored", { exact: true }).fill("256");
  await says(toy, /from 0 to 255/);

  toy = await openToy(page, "masks", "one");
  await says(toy, /drawn.*from 161 to 165/);
  await toy.getByLabel("Write mask", { exact: true }).fill("0");
  await says(toy, /drawn.*stays 161/);
  await toy.getByLabel("Read mask", { exact: true }).fill("7");
  await says(toy, /thrown away/);
});

pageTest("basics", "order and depth break a window, and clamping breaks a count", {}, async (page) => {
  let toy = await openToy(page, "order", "window");
  const view = toy.locator(".teal");
  assert.equal(await view.count(), 30);
  await press(toy, "Draw earlier: The view");
  assert.equal(await view.count(), 0);
  await press(toy, "Start again");
  assert.equal(await view.count(), 30);
  await toy.getByLabel("Write depth").check();
  assert.equal(await view.count(), 0);

  toy = await openToy(page, "faces", "volume");
  await press(toy, "Draw earlier: The box's back face");
  assert.equal(await stencilRow(toy, 3), "0 0 0 1 1 1 1 1 1 0 0 0");
  await says(toy, /6 are marked/);
  await toy.getByLabel("Both pass").first().selectOption("decrement_clamp");
  await eventually(() => says(toy, /36 are marked/));
});
