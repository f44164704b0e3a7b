// What holds for every sample, found from its folder.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { PNG } from "pngjs";
import { paths } from "../../web/generator/paths.ts";
import { findSamples, type Sample } from "../../web/generator/samples.ts";
import { eventually, pageTest, site, visit } from "./harness.ts";
import { assertAlike, nativePicture, nativeReport, screenshot } from "./native.ts";
import { glErrors } from "./probe.ts";

const budget = 150_000;

async function bytesUpToFirstFrame(page: Page): Promise<number> {
  const addresses = await page.evaluate(() => {
    const [mark] = performance.getEntriesByName("first-frame");
    const early = performance
      .getEntriesByType("resource")
      .filter(({ startTime }) => startTime <= mark.startTime);
    return [location.href, ...early.map(({ name }) => name)];
  });
  assert.ok(addresses.some((address) => address.endsWith(".wasm")));
  return addresses
    .map((address) =>
      address
        .slice(site.length)
        .replace(/[?#].*/, "")
        .replace(/\/$/, "/index.html"),
    )
    .filter((path) => !path.endsWith(".png"))
    .reduce((sum, path) => sum + gzipSync(readFileSync(join(paths.site, path)), { level: 9 }).length, 0);
}

async function matchesNative(page: Page, { name }: Sample): Promise<void> {
  const query = "embed&size=384x216&time=1.5&msaa=0";
  await visit(page, `${name}/?${query}`);
  const canvas = page.locator("canvas");
  assertAlike(await screenshot(canvas), nativePicture(name, query));

  await page.getByRole("button", { name: "Stencil", exact: true }).first().click();
  await page.locator(".legend li").first().waitFor();
  // Faces that the light only grazes have volumes thinner than a pixel, which two rasterisers round differently.
  const share = name === "shadow-volumes" ? 0.003 : 0.002;
  assertAlike(await screenshot(canvas), nativePicture(name, `${query}&view=stencil`), share);
}

// It takes no options, so its clock is stopped, as it is for the build's picture.
async function matchesFirstFrame(page: Page, { name }: Sample): Promise<void> {
  await page.addInitScript("performance.now = Date.now = () => 0");
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, `${name}/?embed`);
  const expected = PNG.sync.read(readFileSync(join(paths.pictures, `${name}.png`)));
  assertAlike(await screenshot(page.locator("canvas")), expected);
}

for (const sample of findSamples()) {
  const { name, inspectable, sources, title } = sample;

  pageTest(name, `${name}: Chromium draws what the native program draws`, {}, async (page) => {
    await (inspectable ? matchesNative : matchesFirstFrame)(page, sample);
    assert.deepEqual(await glErrors(page), [0]);
  });

  pageTest(name, `${name}: its page is small, steady and whole`, {}, async (page) => {
    await visit(page, `${name}/`);
    const bytes = await bytesUpToFirstFrame(page);
    assert.ok(bytes <= budget, `${bytes} bytes up to the first frame`);
    assert.equal(await page.title(), `${title} · Stencil Lab`);
    assert.equal(await page.evaluate(() => probe.rest().then(() => probe.counts.layoutShift)), 0);
    assert.deepEqual(await glErrors(page), [0]);

    const links = await page
      .locator('a[href^="?"]')
      .evaluateAll((all) => all.map((a) => a.getAttribute("href")));
    for (const query of links)
      nativeReport(name, query?.replace(/[?&]explain=[^&]*/, "") ?? "", "--describe");

    await page.locator(".files details").first().scrollIntoViewIfNeeded();
    const code = page.locator(".files pre").first();
    await eventually(async () => assert.equal(await code.textContent(), sources[0].text.trimEnd()));
    assert.ok((await code.locator(".hljs-keyword").count()) > 0);
  });
}
