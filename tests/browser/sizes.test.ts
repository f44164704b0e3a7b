// A figure fills whatever room it has, from none to more than the browser can draw.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { canvasSize, eventually, pageTest, visit } from "./harness.ts";
import { assertAlike, nativePicture, screenshot } from "./native.ts";
import { glErrors } from "./probe.ts";

const hasSize = (page: Page, ...size: number[]) =>
  eventually(async () => assert.deepEqual(await canvasSize(page), size));

/** Gives the first figure each of the sizes in turn, one in each frame. */
const resize = (page: Page, ...sizes: number[][]) =>
  page.evaluate(async (all) => {
    for (const [width, height] of all) {
      const style = `position: fixed; inset: 0; width: ${width}px; height: ${height}px; max-width: none; max-height: none; z-index: 9`;
      document.querySelector(".stage")?.setAttribute("style", style);
      await new Promise(requestAnimationFrame);
    }
  }, sizes);

pageTest("box", "no room, one pixel and rapid resizing end in the right picture", {}, async (page) => {
  await visit(page, "box/?time=0&msaa=0");
  await resize(page, [1, 1]);
  await hasSize(page, 1, 1);
  await resize(
    page,
    ...Array.from({ length: 40 }, (_, i) => [(i * 97) % 400, (i * 61) % 300]),
    [0, 0],
    [0, 0],
    [320, 180],
  );
  await hasSize(page, 320, 180);
  assertAlike(await screenshot(page.locator("canvas").first()), nativePicture("box", "size=320x180&msaa=0"));
  assert.deepEqual(await glErrors(page), [0]);
});

pageTest(
  "masking",
  "an 8K screen is filled, and a larger one gets the largest picture of its shape",
  {},
  async (page) => {
    await visit(page, "masking/?time=0&msaa=0&set=scene=triangles");
    const granted = () =>
      page.evaluate(() =>
        [...probe.contexts].flatMap((gl) => [gl.drawingBufferWidth, gl.drawingBufferHeight]),
      );
    const limit = await page.evaluate(
      () => [...probe.contexts].map((gl) => gl.getParameter(gl.MAX_TEXTURE_SIZE))[0],
    );
    for (const [room, expected] of [
      [
        [15360, 8640],
        [7680, 4320],
      ],
      [
        [2 * limit, 100],
        [limit, 50],
      ],
    ]) {
      await resize(page, room);
      await hasSize(page, ...expected);
      assert.deepEqual(await granted(), expected);
    }
    assert.deepEqual(await glErrors(page), [0]);
  },
);

pageTest("box", "a change of display scaling draws the same room in the new pixels", {}, async (page) => {
  await visit(page, "box/?time=0&msaa=0");
  await resize(page, [320, 180]);
  const session = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [2, 1.25, 1]) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: 1200 / deviceScaleFactor, // emulation tells the page nothing unless this changes too
      height: 620,
      mobile: false,
      deviceScaleFactor,
    });
    await hasSize(page, 320 * deviceScaleFactor, 180 * deviceScaleFactor);
  }
});
