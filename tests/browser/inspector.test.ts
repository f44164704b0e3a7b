// The inspector, driven as a reader would, and held to the native program's answers.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Description, History } from "../../web/figure/reports.ts";
import {
  addressMatches,
  canvasSize,
  eventually,
  holdBack,
  mainFigure,
  onPicture,
  pageTest,
  unfold,
  visit,
} from "./harness.ts";
import { assertAlike, difference, nativePicture, nativeReport, screenshot } from "./native.ts";
import { glErrors } from "./probe.ts";

const press = (page: Page, name: string) =>
  mainFigure(page).getByRole("button", { name, exact: true }).click();

async function assertHistoryIsNative(page: Page, sample: string, query: string): Promise<void> {
  const { stencil, events } = nativeReport<History>(sample, query, "--json");
  assert.ok(events.length > 1);
  await eventually(async () => {
    assert.deepEqual(
      await mainFigure(page).locator(".event p").allTextContents(),
      events.map(({ text }) => text),
    );
    assert.equal(await mainFigure(page).locator(".history strong").textContent(), `holds ${stencil}`);
    assert.equal(await mainFigure(page).locator(".history .magnifier b").textContent(), `${stencil}`);
  });
}

pageTest(
  "masking",
  "step, pick, edit, copy the link and reload",
  { reducedMotion: "no-preference" },
  async (page) => {
    await visit(page, "masking/?msaa=0");
    await mainFigure(page).getByLabel("Timeline of passes").focus();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await addressMatches(page, /^\?msaa=0&step=inside$/);
    await mainFigure(page).getByText("Where the stencil equals 1, draw; leave the stencil alone.").waitFor();

    await press(page, "Copy link");
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /masking\/\?time=[\d.]+&msaa=0&step=inside$/,
    );

    await page.mouse.click(...(await onPicture(page, 0.5, 0.6)));
    await addressMatches(page, /^\?time=.*&size=\d+x\d+&explain=\d+,\d+$/);
    await unfold(page, "Change a pass");
    await mainFigure(page).locator("select[name=compare]").selectOption("not_equal");
    await press(page, "Read mask, bit 7");
    await addressMatches(page, /&edit=inside.compare=not_equal&edit=inside.read_mask=0x7f&/);
    await mainFigure(page).locator(".copy-link").click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const { search } = new URL(link);
    await assertHistoryIsNative(page, "masking", search);

    await page.setViewportSize({ width: 1200, height: 800 });
    await visit(page, link);
    await assertHistoryIsNative(page, "masking", search);
    const linkedSize = await canvasSize(page);
    assert.ok(search.includes(`size=${linkedSize.join("x")}`));
    await press(page, "Close the pixel");
    await addressMatches(page, /read_mask=0x7f$/);
    await eventually(async () => assert.ok((await canvasSize(page))[0] > linkedSize[0]));

    await visit(page, `${link}&embed`);
    assertAlike(await screenshot(mainFigure(page).locator("canvas")), nativePicture("masking", search));
  },
);

for (const deviceScaleFactor of [1, 1.25, 2]) {
  pageTest(
    "masking",
    `a click picks the right pixel at ${100 * deviceScaleFactor}%`,
    { deviceScaleFactor },
    async (page) => {
      await visit(page, "masking/?msaa=0&set=scene=triangles");
      const box = await mainFigure(page).locator("canvas").boundingBox();
      assert.ok(box);
      const size = await canvasSize(page);
      assert.deepEqual(
        size,
        [box.width, box.height].map((side) => Math.round(side * deviceScaleFactor)),
      );

      // The middle of a device pixel where the two triangles overlap.
      const pixel = [Math.round(size[0] * 0.52), Math.round(size[1] * 0.3)];
      await page.mouse.click(
        box.x + ((pixel[0] + 0.5) / size[0]) * box.width,
        box.y + ((pixel[1] + 0.5) / size[1]) * box.height,
      );
      await addressMatches(page, new RegExp(`size=${size.join("x")}&explain=${pixel}$`));
      await assertHistoryIsNative(page, "masking", new URL(page.url()).search);
    },
  );
}

pageTest("outline", "the keyboard alone steps, picks and moves a pixel", {}, async (page) => {
  await visit(page, "outline/?size=320x180");
  await mainFigure(page).locator(".picture").focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight", "Enter", "ArrowUp", "Shift+ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  const last = nativeReport<Description>("outline", "", "--describe").passes.at(-1);
  await addressMatches(page, new RegExp(`step=${last?.key}&size=320x180&explain=150,89$`));
  await assertHistoryIsNative(page, "outline", new URL(page.url()).search);
  await page.keyboard.press("Escape");
  await addressMatches(page, /size=320x180$/);
});

pageTest("outline", "a click is the sample's, unless the reader asks for a pixel", {}, async (page) => {
  await visit(page, "outline/?set=shape=all&msaa=0");
  // The inspector arrives only once the pointer has come to rest, as it may on a slow connection.
  const releaseScripts = await holdBack(page, "**/*.js");
  const cube = await onPicture(page, 0.25, 0.55);
  await page.mouse.click(...cube);
  await addressMatches(page, /set=select_cube=off$/);
  await press(page, "Pick a pixel");
  await page.mouse.move(...cube);
  releaseScripts();
  await mainFigure(page).locator(".loupe .magnifier").waitFor();
  await page.mouse.click(...cube);
  await addressMatches(page, /set=select_cube=off&size=.*&explain=/);
});

pageTest("masking", "every control of the editor is taken, and restoring undoes them", {}, async (page) => {
  await visit(page, "masking/?size=160x90&step=mask");
  await unfold(page, "Change a pass");
  await mainFigure(page).getByLabel("Treat the two faces differently").check();
  await mainFigure(page).locator('select[name="back.pass"]').waitFor();
  const refused = await mainFigure(page)
    .locator(".editor fieldset select")
    .evaluateAll((selects: HTMLSelectElement[]) =>
      selects.flatMap((select) =>
        [...select.options].flatMap(({ value }) => {
          select.value = value;
          select.dispatchEvent(new Event("change"));
          return document.querySelector(".message")?.textContent || [];
        }),
      ),
    );
  assert.deepEqual(refused, []);
  await press(page, "Restore this pass");
  await addressMatches(page, /step=mask&size=160x90$/);

  await mainFigure(page).locator('select[name="back.pass"]').selectOption("zero");
  await mainFigure(page).getByLabel("Reference").fill("300");
  for (const label of ["Stencil test", "Depth test", "Write depth", "Write colour", "Skip this pass"]) {
    await mainFigure(page).getByLabel(label).click();
  }
  await press(page, "Move later");
  await addressMatches(page, /edit=outside.before=mask/);
  const before = nativeReport<Description>("masking", "", "--describe").passes[1];
  const after = nativeReport<Description>("masking", new URL(page.url()).search, "--describe").passes[2];
  assert.deepEqual(
    [after.key, after.stencil.back.pass, after.stencil.front.pass, after.ref_as_written],
    ["mask", "zero", "replace", 300],
  );
  assert.equal(after.stencil.enabled, false);
  for (const flag of ["depth_test", "depth_write", "color_write", "skip"] as const)
    assert.equal(after[flag], !before[flag]);
  await press(page, "Restore all");
  await addressMatches(page, /step=mask&size=160x90$/);
});

pageTest("masking", "a control's mistake is found, and its fix mends the picture", {}, async (page) => {
  const query = "embed&size=320x180&time=0&msaa=0";
  await visit(page, `masking/?${query}`);
  await unfold(page, "Scene controls");
  await mainFigure(page).getByLabel("Let the mask write depth").check();
  await mainFigure(page).getByText("1 found").waitFor();
  const correct = nativePicture("masking", query);
  assert.ok(difference(await screenshot(mainFigure(page).locator("canvas")), correct) > 0.02);

  await unfold(page, "Check for mistakes");
  await mainFigure(page).getByText("mask-hides-content").waitFor();
  await press(page, "Make that fix");
  await mainFigure(page).getByText("None found in this frame.").waitFor();
  assertAlike(await screenshot(mainFigure(page).locator("canvas")), correct);
});

pageTest("portal", "recursion folds, and every view is the native one", {}, async (page) => {
  const query = "embed&size=320x180&time=0&msaa=0";
  await visit(page, `portal/?${query}`);
  await unfold(page, "All passes");
  await mainFigure(page).getByText("Level 1: through blue").click();
  assert.equal(await mainFigure(page).getByText("Level 3: through blue").isVisible(), false);
  await mainFigure(page).locator('.tree [name="blue/mark"]').click();
  await addressMatches(page, /step=blue\/mark&/);

  const shows = (more: string) =>
    eventually(async () =>
      assertAlike(
        await screenshot(mainFigure(page).locator("canvas")),
        nativePicture("portal", `${query}&step=blue/mark&${more}`),
      ),
    );
  for (const [label, view] of [
    ["Outcome", "outcome"],
    ["Depth", "depth"],
    ["Both", "overlay"],
    ["Stencil", "stencil"],
  ]) {
    await press(page, label);
    await shows(`view=${view}`);
  }
  await eventually(async () => {
    const counts = await mainFigure(page).locator(".legend li span").allTextContents();
    assert.equal(counts.length, 2);
    assert.equal(
      counts.reduce((sum, text) => sum + Number(text.replace(/\D/g, "")), 0),
      320 * 180,
    );
  });
  await mainFigure(page).locator("select[name=bit]").selectOption("1");
  await mainFigure(page).getByLabel("Show invisible masks").check();
  await shows("view=stencil&bit=1&ghost=on");
  assert.deepEqual(await glErrors(page), [0]);
});
