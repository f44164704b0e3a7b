// Exercises and the mistakes page, as a reader works them.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { eventually, pageTest, phone, visit } from "./harness.ts";
import { glErrors } from "./probe.ts";

async function check(exercise: Locator, verdict: RegExp): Promise<void> {
  await exercise.getByRole("button", { name: "Check" }).click();
  assert.match(await exercise.locator(".outcome").innerText(), verdict);
}

function pixelOf(canvas: Locator, x: number, y: number): Promise<number[]> {
  return canvas.evaluate(
    (source: HTMLCanvasElement, at) => {
      const copy = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
      copy.drawImage(source, -at.x, -at.y);
      return [...copy.getImageData(0, 0, 1, 1).data];
    },
    { x, y },
  );
}

async function unfolded(page: Page, id: string): Promise<Locator> {
  const exercise = page.locator(`[data-exercise=${id}]`);
  await exercise.locator("> summary").click();
  return exercise;
}

pageTest(
  "playground",
  "any right answer passes, a wrong one shows where, and both are kept",
  {},
  async (page) => {
    await visit(page, "exercises/test/");
    const flood = await unfolded(page, "test-flood");
    await check(flood, /Not yet.*\d pixels/);
    const stripes = flood.locator(".stripes");
    assert.ok((await pixelOf(stripes, 125, 135))[3] > 0, "height 2 should be under water");
    assert.equal((await pixelOf(stripes, 270, 135))[3], 0, "the summit is right already");
    // Not the file's solution, which is Greater with 3.
    await flood.getByLabel("Compare").selectOption("greater_equal");
    await flood.getByLabel("Reference").fill("2");
    await check(flood, /^Right\..*same pixels/s);

    const guess = await unfolded(page, "test-which-way");
    const input = guess.getByLabel("The pixel ends with");
    for (const [text, verdict] of [
      ["two", /whole number/],
      ["2", /Not 2\..*until pass 5/],
      ["0x01", /^Right/],
    ] as const) {
      assert.equal(await guess.locator(".transport").isVisible(), false);
      await input.fill(text);
      await check(guess, verdict);
    }
    await guess.locator(".history", { hasText: "holds 1" }).waitFor();
    assert.deepEqual(await glErrors(page), [0]);

    await page.goto("exercises/");
    assert.match(await page.locator(".tally").innerText(), /^2 of \d+ solved/);
    await page.getByRole("link", { name: "The flood" }).click();
    assert.equal(await flood.getByLabel("Reference").inputValue(), "2");
  },
);

pageTest("playground", "an exercise takes code, and passes can be moved, on a phone", phone, async (page) => {
  await page.addInitScript(`localStorage.setItem("stencil-lab:exercise:setup-second-frame", "{damaged")`);
  await page.goto("exercises/setup/#setup-second-frame");
  const sun = page.locator("#setup-second-frame");
  await sun.getByRole("textbox").fill("glStencilFunc(GL_EQAUL, 1, 0xFF);");
  await check(sun, /GL_EQAUL/);
  await sun
    .getByRole("textbox")
    .fill("gl.stencilMask(1); // '''\ngl.clear(gl.COLOR_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);");
  await check(sun, /^Right/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));

  await page.goto("exercises/order/");
  const empty = page.locator("#order-empty-window");
  await empty.getByLabel("Draw it").selectOption({ label: "before “Ring”" });
  await check(empty, /Not yet/);
  await empty.getByLabel("Write depth").uncheck();
  await check(empty, /^Right/);
});

pageTest("masking", "a lesson fetches an exercise on demand, into its own context", {}, async (page) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await visit(page, "masking/");
  assert.deepEqual(
    asked.filter((address) => address.includes("exercises")),
    [],
  );
  const night = await unfolded(page, "masking-no-night");
  await night.getByText("Solution", { exact: true }).click();
  await night.getByRole("button", { name: "Show it" }).click();
  await check(night, /^Right/);
  assert.match(await night.locator(".badge").innerText(), /With the solution/);
  assert.ok(
    await night.locator(".goal img").evaluate((image: HTMLImageElement) => image.decode().then(() => true)),
  );
  assert.deepEqual(await glErrors(page), [0]);
});

pageTest(
  "playground",
  "a mistake is live, broken or fixed, and opens in the playground",
  {},
  async (page) => {
    await visit(page, "mistakes/#no-stencil-buffer");
    const cause = page.locator("#no-stencil-buffer");
    const corner = () => pixelOf(cause.locator("canvas").first(), 5, 5);
    // A second figure makes the first give up the GL canvas for a copy.
    await page.locator("#test-off .picture").scrollIntoViewIfNeeded();
    await page.locator("#test-off .live").waitFor();
    await cause.locator(".picture").scrollIntoViewIfNeeded();
    await eventually(async () => assert.deepEqual(await corner(), [0xa6, 0xd8, 0xf5, 255]));
    await cause.getByRole("button", { name: "Fixed" }).click();
    await eventually(async () => assert.deepEqual(await corner(), [0x14, 0x21, 0x3d, 255]));
    assert.deepEqual(await glErrors(page), [0]);
    await cause.getByRole("link", { name: "playground" }).click();
    await page.locator(".finding", { hasText: "no-stencil-buffer" }).waitFor();
  },
);

pageTest(
  "playground",
  "the pages read without JavaScript",
  { ...phone, javaScriptEnabled: false },
  async (page) => {
    await page.goto("exercises/buffer/");
    await page.getByText("Solution", { exact: true }).first().click();
    assert.match(await page.locator(".solution").first().innerText(), /In “Bite”, Reference: 0/);
    await page.goto("mistakes/");
    assert.match(await page.locator("#clear-blocked ins").innerText(), /glStencilMask\(0xFF\)/);

    // Against the APIs' own headers.
    await page.goto("reference/");
    const row = (api: string, meaning: string) =>
      page.locator(`.api:has(#${api}) tr`, { hasText: meaning }).first().innerText();
    assert.match(await row("gl", "+1, stop at 255"), /GL_INCR\s+0x1E02/);
    assert.match(await row("d3d9", "+1, wrap to 0"), /D3DSTENCILOP_INCR\s+7/);
    assert.match(await row("xna", "ref = stored"), /CompareFunction.Equal\s+4/);
    assert.match(await row("threejs", "stencil test on"), /stencilWrite\s+off/);
  },
);
