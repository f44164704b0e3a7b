// The course as a reader goes through it.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { foundations } from "../../web/generator/course.ts";
import { builtSamples } from "../../web/generator/samples.ts";
import { addressMatches, eventually, pageTest, phone, site, visit } from "./harness.ts";

async function assertPicturesShow(page: Page, least: number): Promise<void> {
  const pictures = await page.locator("main img").all();
  assert.ok(pictures.length >= least);
  for (const picture of pictures) {
    await picture.scrollIntoViewIfNeeded();
    await eventually(async () =>
      assert.ok(await picture.evaluate((img: HTMLImageElement) => img.naturalWidth)),
    );
  }
}

pageTest(
  "basics",
  "without JavaScript, Next leads through the whole course",
  { javaScriptEnabled: false },
  async (page) => {
    await page.goto("./");
    await page.getByRole("link", { name: "Start the course" }).click();
    assert.equal(await page.locator(".toy svg text", { hasText: "1" }).count(), 21);
    let previous: string | undefined;
    for (const { title } of [...foundations(), ...builtSamples()]) {
      if (previous) {
        await page.goto(new URL(`${await page.locator("[rel=next]").getAttribute("href")}`, page.url()).href);
        assert.equal(await page.locator("[rel=prev]").textContent(), `Previous ${previous}`);
      }
      assert.equal(await page.locator("h1").textContent(), title);
      previous = title;
    }
    assert.equal(await page.locator("[rel=next]").count(), 0);
  },
);

pageTest(
  "box",
  "without WebGL2 a lesson has its pictures, and its states in any API",
  { expectedErrors: /WebGL|context/i },
  async (page) => {
    await page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    await page.goto("box/");
    await page
      .getByRole("alert")
      .getByText(/WebGL2/)
      .waitFor();
    await assertPicturesShow(page, 10);
    await page.getByLabel("The state in").first().selectOption("unity");
    assert.match(
      await page.locator(".state pre").first().innerText(),
      /Ref 1\s+(Comp Always\s+)?Pass Replace.*ZWrite Off.*ColorMask 0/s,
    );

    await page.goto("basics/faces/");
    await page.locator(".state pre", { hasText: "PassBack DecrWrap" }).waitFor();
    await page.getByLabel("The state in").selectOption("threejs");
    assert.doesNotMatch(await page.locator(".state pre").innerText(), /PassBack/);
    assert.equal(await page.evaluate(() => probe.rest().then(() => probe.counts.layoutShift)), 0);
  },
);

pageTest(
  "masking",
  "a lesson's link sets the figure, and a button leads back to the text",
  phone,
  async (page) => {
    await visit(page, "masking/");
    const link = page.getByRole("link", { name: "Leave out the sky" });
    await link.press("Enter");
    await addressMatches(page, /edit=sky\.skip=on/);
    assert.ok((await page.evaluate(() => scrollY)) < 400);
    await page.getByRole("button", { name: "Back to the text" }).press("Enter");
    assert.ok(await link.evaluate((a) => a === document.activeElement));
    const box = await link.boundingBox();
    assert.ok(box && box.y > 0 && box.y < phone.viewport.height);
    assert.equal(await page.evaluate(() => probe.contexts.size), 1);
  },
);

pageTest(
  "basics",
  "search finds a section, under the site's sub-path, and keeps markup as text",
  {},
  async (page) => {
    await page.goto("search/?q=oblique");
    const result = page.getByRole("link", { name: "Portals: Clip at the exit" });
    assert.equal(await result.evaluate((a: HTMLAnchorElement) => a.href), `${site}portal/#clip-at-the-exit`);
    await page.getByRole("searchbox").fill("glfwWindowHint");
    await page.getByRole("link", { name: "Asking for one: For a window" }).waitFor();
    await page.getByRole("searchbox").fill("<i>qqqq</i> zzzz");
    await page.getByRole("status").getByText("“<i>qqqq</i> zzzz”").waitFor();
  },
);
