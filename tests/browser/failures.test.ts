// What goes wrong outside the page either does no harm, or is explained on it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { paths } from "../../web/generator/paths.ts";
import { addressMatches, canvasSize, eventually, pageTest, visit } from "./harness.ts";
import { assertAlike, nativePicture, screenshot } from "./native.ts";

const says = (page: Page, text: RegExp) => page.getByRole("alert").filter({ hasText: text }).waitFor();

async function assertPosterShows(page: Page): Promise<void> {
  const poster = page.locator(".poster").first();
  await poster.waitFor();
  await eventually(async () =>
    assert.ok(await poster.evaluate((image: HTMLImageElement) => image.naturalWidth)),
  );
}

pageTest("outline", "a bad parameter is named as text, and the rest still applies", {}, async (page) => {
  const markup = encodeURIComponent("<b>bold</b>\n");
  await visit(
    page,
    `outline/?utm_source=mail&set=width=wide&view=stencil&step=${markup}&size=16000x9000&set=shape=rod`,
  );
  await says(page, /16000x9000.*nearest is 7680x4320.*width.*wide.*<b>bold<\/b>/s);
  assert.doesNotMatch((await page.locator(".message").first().textContent()) ?? "", /utm_source/);
  assert.equal(await page.locator(".message b").count(), 0);
  assert.ok((await canvasSize(page))[0] < 1000);
  await page.getByLabel("Timeline of passes").first().press("Home");
  await addressMatches(page, /^\?time=0&set=shape=rod&step=clear&view=stencil$/);
});

for (const sample of ["box", "from-scratch"]) {
  pageTest(sample, `${sample} without WebGL2 keeps its picture and says what to do`, {}, async (page) => {
    await page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    await page.goto(`${sample}/`);
    await says(page, /WebGL2.*graphics acceleration/s);
    await assertPosterShows(page);
  });
}

pageTest("box", "a failed download can be tried again", { expectedErrors: /503|preload/ }, async (page) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto("box/?size=160x90");
  await says(page, /did not load.*503/);
  await assertPosterShows(page);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator(".live canvas").waitFor();
  assert.equal(await page.locator(".message").first().textContent(), "");
});

pageTest(
  "box",
  "a wrong MIME type does no harm to wasm, and is explained for scripts",
  { expectedErrors: /MIME/ },
  async (page) => {
    const serveAsText = (pattern: string) =>
      page.route(pattern, async (route) =>
        route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
      );
    await serveAsText("**/*.wasm");
    await visit(page, "box/?size=160x90");
    await serveAsText("**/*.js");
    await page.reload();
    await says(page, /text\/javascript/);
  },
);

pageTest(
  "box",
  "opened as a file, the page says how to serve it",
  { expectedErrors: /file:|ERR_FAILED/ },
  async (page) => {
    await page.goto(pathToFileURL(join(paths.site, "box/index.html")).href);
    await says(page, /\.\/run web/);
    await assertPosterShows(page);
  },
);

pageTest(
  "box",
  "without JavaScript the picture, lesson and source still read",
  { javaScriptEnabled: false },
  async (page) => {
    await page.goto("box/");
    assert.ok(await page.locator(".poster").first().isVisible());
    assert.equal(await page.locator(".panel").first().isVisible(), false);
    await page.getByRole("link", { name: "Read samples/box/box.cpp" }).click();
    assert.match((await page.locator("pre").first().textContent()) ?? "", /make_sample/);
  },
);

pageTest(
  "box",
  "a lost context comes back with the reader's state",
  { expectedErrors: /CONTEXT_LOST/ },
  async (page) => {
    const query = "embed&size=320x180&time=2&msaa=0&set=yaw=10";
    await visit(page, `box/?${query}`);
    await page.getByRole("button", { name: "Both" }).first().click();
    await page.evaluate(() => [...probe.contexts][0].getExtension("WEBGL_lose_context")?.loseContext());
    await page.waitForFunction(() => probe.contexts.size === 2 && document.querySelector(".live canvas"));
    assertAlike(await screenshot(page.locator("canvas")), nativePicture("box", `${query}&view=overlay`));
    await page.locator(".picture").first().press("Enter");
    await page.locator(".event").first().waitFor();
  },
);
