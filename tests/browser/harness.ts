// One browser and one server for a test file. The site is served from a sub-path, as on a code host's pages.
import assert from "node:assert/strict";
import { once } from "node:events";
import { after, test } from "node:test";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { serveSite } from "../../web/generator/server.ts";
import { launchChromium } from "./launch.ts";
import { installProbe } from "./probe.ts";

const { server, address } = await serveSite(0, "/a/sub-path/");
const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
});

export const site = address;
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

interface Settings extends BrowserContextOptions {
  /** The console errors that the test provokes. Any other fails it. */
  expectedErrors?: RegExp;
}

// Chromium's own advice about reading pixels back, which the inspector has to do.
const driverAdvice = /GPU stall due to ReadPixels/;

/**
 * A test on a new page, run unless LAB_SAMPLE names another sample. It also fails on a console error or warning,
 * an exception, or a request outside the site. Motion is reduced, so figures start paused, unless it says otherwise.
 */
export function pageTest(
  sample: string,
  name: string,
  settings: Settings,
  body: (page: Page) => Promise<void>,
): void {
  // Skipped rather than left out: in a file with no test, nothing would close the browser.
  const skip = Boolean(process.env.LAB_SAMPLE) && process.env.LAB_SAMPLE !== sample;
  test(name, { skip }, async () => {
    const { expectedErrors, ...options } = settings;
    const context = await browser.newContext({
      baseURL: site,
      viewport: { width: 1000, height: 620 },
      reducedMotion: "reduce",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(90_000);
    // tsx wraps named functions in __name(), also those that are sent to the page.
    await context.addInitScript(`globalThis.__name = (named) => named; (${installProbe})()`);
    const errors: string[] = [];
    context.on("weberror", (error) => errors.push(String(error.error().stack)));
    context.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()),
    );
    context.on(
      "request",
      (request) => request.url().startsWith(site) || errors.push(`asked for ${request.url()}`),
    );
    try {
      await body(await context.newPage());
      assert.deepEqual(
        errors.filter((text) => !driverAdvice.test(text) && !expectedErrors?.test(text)),
        [],
      );
    } finally {
      await context.close();
    }
  });
}

/** Goes to a page and waits for its first frame. */
export async function visit(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.waitForFunction(() => performance.getEntriesByName("first-frame").length > 0);
}

/** Delays the downloads that match, until the function that it returns is called. */
export async function holdBack(page: Page, pattern: string): Promise<() => void> {
  const release = new EventTarget();
  const released = once(release, "now");
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return () => release.dispatchEvent(new Event("now"));
}

/** Repeats the assertions until they hold, since the page answers in its own time. */
export async function eventually(check: () => unknown): Promise<void> {
  for (const deadline = Date.now() + 60_000; ; ) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

export function addressMatches(page: Page, pattern: RegExp): Promise<void> {
  return eventually(() => assert.match(new URL(page.url()).search, pattern));
}

/** A lesson has other figures too, with controls of the same names. */
export function mainFigure(page: Page): Locator {
  return page.locator(".figure").first();
}

/** Also waits for the toggle event, which comes some time after the click and brings the section up to date. */
export async function unfold(page: Page, section: string): Promise<void> {
  const summary = mainFigure(page).locator(".panel > details > summary", { hasText: section });
  const watch = await summary.evaluateHandle(({ parentElement }) => ({
    toggled: new Promise<void>((resolve) => parentElement?.addEventListener("toggle", () => resolve())),
  }));
  await summary.click();
  await watch.evaluate(({ toggled }) => toggled);
  await watch.dispose();
}

export function canvasSize(page: Page): Promise<number[]> {
  return page
    .locator("canvas")
    .first()
    .evaluate((canvas: HTMLCanvasElement) => [canvas.width, canvas.height]);
}

/** The place on the screen that is `x` and `y` of the way across the first picture. */
export async function onPicture(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = await page.locator(".picture").first().boundingBox();
  assert.ok(box);
  return [Math.round(box.x + x * box.width), Math.round(box.y + y * box.height)];
}
