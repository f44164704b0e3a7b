// A figure as a good neighbour on its page.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible } from "./axe.ts";
import {
  addressMatches,
  canvasSize,
  eventually,
  mainFigure,
  onPicture,
  pageTest,
  phone,
  unfold,
  visit,
} from "./harness.ts";
import { assertAlike, nativePicture, screenshot } from "./native.ts";
import { activity, glErrors } from "./probe.ts";

const moving = { reducedMotion: "no-preference" } as const;

const comesToRest = (page: Page) =>
  eventually(async () =>
    assert.deepEqual(await activity(page), { animationFrames: 0, glCalls: 0, readbacks: 0 }),
  );
const keepsDrawing = (page: Page) => eventually(async () => assert.ok((await activity(page)).glCalls > 0));
const scrolled = (page: Page) => page.evaluate(() => scrollY);

async function swipe(page: Page, fingers: (step: number) => [number, number][]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 6; step++) {
    const touchPoints = fingers(step).map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

for (const [sample, query] of [
  ["box", "?size=160x90"],
  ["from-scratch", ""],
]) {
  pageTest(
    sample,
    `${sample} draws only while it plays on screen, and lets the page scroll and type`,
    moving,
    async (page) => {
      await visit(page, `${sample}/${query}`);
      await keepsDrawing(page);
      await page.mouse.move(...(await onPicture(page, 0.5, 0.5)));
      await page.mouse.wheel(0, 900);
      await eventually(async () => assert.ok((await scrolled(page)) > 700));
      await comesToRest(page);
      await page.evaluate(() => scrollTo(0, 0));
      await keepsDrawing(page);
      await mainFigure(page).getByLabel("Pause").click();
      await comesToRest(page);
      assert.equal(await page.evaluate(() => probe.counts.readbacks), 0, "the closed inspector read pixels");

      await page.evaluate(() => document.querySelector("h1")?.after(document.createElement("textarea")));
      await page.locator("textarea").pressSequentially("was d+\n");
      assert.equal(await page.locator("textarea").inputValue(), "was d+\n");
      assert.doesNotMatch(page.url(), /set=/);
    },
  );
}

pageTest(
  "portal",
  "reduced motion starts paused, and keys walk only while they are held",
  {},
  async (page) => {
    await visit(page, "portal/?size=160x90&view=stencil&edit=1.skip=on");
    await comesToRest(page);
    await mainFigure(page).locator(".picture").focus();
    await page.keyboard.down("w");
    await addressMatches(page, /set=z=/);
    await page.keyboard.up("w");
    await comesToRest(page);
    await page.keyboard.press("Space");
    await keepsDrawing(page);
    assert.equal(await scrolled(page), 0);

    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await comesToRest(page);
  },
);

pageTest(
  "box",
  "a drag orbits, Ctrl and the wheel zoom, and a lesson's link sets the figure",
  {},
  async (page) => {
    await visit(page, "box/?msaa=0");
    await page.mouse.move(...(await onPicture(page, 0.5, 0.5)));
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, 100);
    await page.keyboard.up("Control");
    await addressMatches(page, /set=distance=/);
    await page.mouse.down();
    await page.mouse.move(...(await onPicture(page, 0.7, 0.5)));
    await page.mouse.up();
    await addressMatches(page, /set=yaw=.*set=distance=[\d.]+$/);
    assert.equal(await scrolled(page), 0);

    const loaded = await page.evaluate(() => performance.timeOrigin);
    await page.evaluate(() =>
      document.querySelector("article")?.insertAdjacentHTML("beforeend", '<a href="?view=depth">Try</a>'),
    );
    await page.getByRole("link", { name: "Try", exact: true }).click();
    await addressMatches(page, /^\?time=0&view=depth$/);
    assert.equal(await page.evaluate(() => performance.timeOrigin), loaded);
  },
);

pageTest("box", "fingers scroll, orbit, pinch and pick on a phone", phone, async (page) => {
  await visit(page, "box/?msaa=0");
  const [x, y] = await onPicture(page, 0.5, 0.6);
  await swipe(page, (step) => [[x + 12 * step, y]]);
  await addressMatches(page, /set=yaw=/);
  await swipe(page, (step) => [
    [x - 20 - 10 * step, y],
    [x + 20 + 10 * step, y],
  ]);
  await addressMatches(page, /set=distance=/);
  await page.touchscreen.tap(x, y);
  await addressMatches(page, /explain=/);
  await page.locator(".event").first().waitFor();

  const before = page.url();
  await swipe(page, (step) => [[x, y - 20 * step]]);
  await eventually(async () => assert.ok((await scrolled(page)) > 50));
  await comesToRest(page);
  assert.equal(page.url(), before);
});

for (const [name, settings] of Object.entries({
  "light, on a phone": phone,
  dark: { colorScheme: "dark" } as const,
})) {
  pageTest("masking", `the pages pass axe and fit the screen: ${name}`, settings, async (page) => {
    await visit(page, "masking/?set=mask_depth=on&view=overlay&size=160x120&explain=80,70");
    for (const section of ["Scene controls", "All passes", "Change a pass", "Check for mistakes"])
      await unfold(page, section);
    await page.locator(".finding").first().waitFor();
    await assertAccessible(page);
    await visit(page, "./");
    await assertAccessible(page);
    await page.goto("from-scratch/source/");
    await assertAccessible(page);
  });
  pageTest("playground", `the editors pass axe and fit the screen: ${name}`, settings, async (page) => {
    await visit(page, "playground/");
    await unfold(page, "This pass as code");
    await page.locator(".as-code pre").waitFor();
    await assertAccessible(page);
    await page.goto("convert/");
    await page.locator(".code-box pre").waitFor();
    await assertAccessible(page);
  });
}

pageTest("portal", "the front page shows a picture and its stencil on one GL context", {}, async (page) => {
  await page.setViewportSize({ width: 1008, height: 700 });
  await visit(page, "./");
  await page.addStyleTag({
    content: ".stage { width: 320px; height: 200px } .pair { position: fixed; inset: 0; gap: 0 }",
  });
  await eventually(async () => assert.deepEqual(await canvasSize(page), [320, 200]));
  await page.mouse.click(...(await onPicture(page, 0.45, 0.45)));
  await page.getByText(/Pixel \d+, \d+ holds \d/).waitFor();
  const { search } = new URL(
    await page.getByRole("link", { name: "See why" }).evaluate((a: HTMLAnchorElement) => a.href),
  );
  const [picture, stencil] = await page.locator(".pair canvas").all();
  assertAlike(await screenshot(picture), nativePicture("portal", search));
  assertAlike(await screenshot(stencil), nativePicture("portal", `${search}&view=stencil`), 0.002);
  assert.deepEqual(await glErrors(page), [0]);
  await comesToRest(page);
});

pageTest(
  "box",
  "an embedded figure is alone, of the size asked for, with nothing over it",
  {},
  async (page) => {
    await visit(page, "box/?embed&size=333x211&explain=100,100");
    assert.deepEqual(await canvasSize(page), [333, 211]);
    assert.deepEqual(await mainFigure(page).locator("canvas").boundingBox(), {
      x: 0,
      y: 0,
      width: 333,
      height: 211,
    });
    assert.equal(await page.locator("h1").isVisible(), false);
    assert.equal(
      await mainFigure(page)
        .locator(".picture")
        .evaluate((picture) => getComputedStyle(picture, "::after").display),
      "none",
    );
    await page.getByRole("button", { name: "Close the pixel" }).click();
    await addressMatches(page, /^\?embed&time=0&size=333x211$/);
  },
);
