// The lab, and a figure's tools for teachers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { PNG } from "pngjs";
import { addressMatches, eventually, pageTest, unfold, visit } from "./harness.ts";
import { assertAlike, nativePicture } from "./native.ts";

async function download(page: Page, button: string): Promise<[name: string, content: Buffer]> {
  const coming = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  const file = await coming;
  return [file.suggestedFilename(), readFileSync(await file.path())];
}

pageTest("playground", "the lab keeps time and answers, and hands them over", {}, async (page) => {
  await page.goto("lab/#buffer-moon");
  await page.getByRole("button", { name: "Start the clock" }).click();
  const moon = page.locator("#buffer-moon");
  await moon.getByRole("button", { name: "Check" }).click();
  await moon.locator('[name="bite.ref"]').fill("7");
  await page.keyboard.press("Enter");
  await page.locator(".question textarea").first().fill('=1+1, and "depth"');
  await page.getByLabel("Your name").fill("Zoë O'Neil");

  await page.clock.setFixedTime(Date.now() + 26 * 60_000);
  await page.reload();
  assert.equal(await page.locator(".due").innerText(), "Now: 3. Three outcomes");
  const [name, content] = await download(page, "Download my results");
  assert.equal(name, "stencil-lab-Zoë-O-Neil.csv");
  const rows = `${content}`.split("\r\n");
  assert.match(rows[1], /^"Zoë O'Neil","1\. [^"]*","Spray a moon","solved","2","","","bite.ref=7","20/);
  assert.match(rows[2], /"not checked"/);
  assert.ok(rows[3].includes(`"'=1+1, and ""depth"""`), rows[3]);
});

pageTest("box", "a figure is saved, embedded and presented as it stands", {}, async (page) => {
  const query = "time=2&set=yaw=10&step=meadow/mark&view=stencil";
  await visit(page, `box/?${query}`);
  await unfold(page, "Share and present");
  await page.getByLabel("Size of pictures").selectOption("1280x720");
  const [, picture] = await download(page, "Save the picture");
  assertAlike(PNG.sync.read(picture), nativePicture("box", query));
  await page.getByText("Saved as box.png").waitFor();
  const steps = unzipSync((await download(page, "Save every step"))[1]);
  assert.deepEqual(
    Object.keys(steps),
    ["00-clear", "01-outside", "02-meadow-mark"].map((name) => `${name}.stencil.png`),
  );
  const step = (name: string) => PNG.sync.read(Buffer.from(steps[`${name}.stencil.png`]));
  assertAlike(step("02-meadow-mark"), PNG.sync.read(picture), 0);
  assertAlike(step("01-outside"), nativePicture("box", `${query}&step=outside`));
  await addressMatches(page, /^(?!.*size=).*step=meadow\/mark/);

  const textSize = () =>
    page
      .locator(".now b")
      .first()
      .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  const usual = await textSize();
  await page.getByRole("button", { name: "Full screen" }).click();
  await page.waitForFunction(() => document.fullscreenElement?.matches(".figure"));
  assert.ok((await textSize()) > usual);
  await page.getByRole("button", { name: "Leave full screen" }).click();
  await eventually(async () => assert.equal(await textSize(), usual));

  await page.getByRole("button", { name: "Copy iframe code" }).click();
  await page.setContent(await page.evaluate(() => navigator.clipboard.readText()));
  await page.frameLocator("iframe").locator(".embed .now", { hasText: "Mark the face with 1" }).waitFor();
});
