// A second engine: every sample, and one use of each other module. The details are left to the Chromium tests.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import type { Page } from "puppeteer-core";
import type { History } from "../../web/figure/reports.ts";
import { paths } from "../../web/generator/paths.ts";
import { findSamples } from "../../web/generator/samples.ts";
import { serveSite } from "../../web/generator/server.ts";
import { startDisplay, until } from "../programs/desktop.ts";
import { scratch } from "../programs/support.ts";
import { launchFirefox } from "./launch.ts";
import { difference, nativePicture, nativeReport, plainPicture } from "./native.ts";

const display = await startDisplay();
const browser = await launchFirefox(display.name).catch((error) => {
  display.stop();
  throw error;
});
const { server, address } = await serveSite(0, "/a/sub-path/");
after(async () => {
  await browser.close();
  display.stop();
  server.close();
});

function firefoxTest(sample: string, name: string, body: (page: Page) => Promise<void>): void {
  const skip = Boolean(process.env.LAB_SAMPLE) && process.env.LAB_SAMPLE !== sample;
  test(`Firefox: ${name}`, { skip }, async () => {
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    try {
      await body(page);
      assert.deepEqual(errors, []);
    } finally {
      await page.close();
    }
  });
}

const says = (page: Page, selector: string, text: string) =>
  until(`${selector} says "${text}"`, async () =>
    (await page.$$eval(selector, (all) => all.map((one) => one.textContent))).join().includes(text),
  );

async function shows(page: Page, expected: PNG, share = 0.002): Promise<void> {
  const canvas = await page.waitForSelector(".live canvas");
  assert.ok(canvas);
  await page.addStyleTag({ content: plainPicture });
  await until("it shows what the native program draws", async () => {
    const shown = PNG.sync.read(Buffer.from(await canvas.screenshot()));
    return shown.width === expected.width && difference(shown, expected) <= share;
  });
}

const small = "embed&size=384x216&time=1.5&msaa=0";

for (const { name, inspectable } of findSamples()) {
  firefoxTest(name, `${name} draws what the native program draws`, async (page) => {
    if (!inspectable) {
      await page.evaluateOnNewDocument("performance.now = Date.now = () => 0");
      await page.goto(`${address}${name}/?embed`);
      // It is always multisampled, and each renderer places its samples differently.
      return shows(page, PNG.sync.read(readFileSync(join(paths.pictures, `${name}.png`))), 0.005);
    }
    const query = `${small}&view=overlay`;
    await page.goto(`${address}${name}/?${query}`);
    await shows(page, nativePicture(name, query));
  });
}

firefoxTest("portal", "a pixel has the native program's history", async (page) => {
  const query = "size=384x216&time=0&explain=192,108";
  await page.goto(`${address}portal/?${query}`);
  const { events } = nativeReport<History>("portal", query, "--json");
  assert.ok(events.length > 1);
  await says(page, ".event p", events.map(({ text }) => text).join());
});

firefoxTest("outline", "a model is read in a worker", async (page) => {
  writeFileSync(scratch("sheet.obj"), "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n");
  await page.goto(`${address}outline/?size=384x216`);
  await page.waitForSelector(".live canvas");
  await page.locator("summary::-p-text(Your own model)").click();
  await (await page.waitForSelector(".model input"))?.uploadFile(scratch("sheet.obj"));
  await says(page, ".model", "sheet.obj: 2 triangles");
});

firefoxTest("convert", "the converter reads what is typed", async (page) => {
  await page.goto(`${address}convert/`);
  await page.locator(".cm-content").click();
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type("Stencil { Ref 7 Comp Equal }");
  await says(page, ".words", "stencil equals 7");
});

firefoxTest("playground", "the playground finds the starter's mistake", async (page) => {
  await page.goto(`${address}playground/`);
  await says(page, ".findings code", "read-before-write");
});

firefoxTest("basics", "a foundation's figure starts, and search finds a lesson", async (page) => {
  await page.goto(`${address}basics/buffer/`);
  await page.waitForSelector("#toy-paint fieldset:enabled");
  await page.goto(`${address}search/?q=oblique`);
  await says(page, ".results a", "Clip at the exit");
});
