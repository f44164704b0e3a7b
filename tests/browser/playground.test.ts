// The playground's page, used as a newcomer would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import type { Page } from "playwright-core";
import { paths } from "../../web/generator/paths.ts";
import { eventually, pageTest, phone, unfold, visit } from "./harness.ts";
import { screenshot } from "./native.ts";
import { copied, editor, paste } from "./typing.ts";

const caseText = (name: string) => readFileSync(join(paths.root, "tests/cases/scenes", name), "utf8");
const linkTo = (scene: string) => `playground/#scene=${deflateSync(scene).toString("base64url")}`;
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const titled = (page: Page, title: string) => page.locator(".scene-title", { hasText: title }).waitFor();
const flat = (title: string, color: string) =>
  `title = "${title}"\n[[pass]]\nshape = "quad"\ncolor = "${color}"\n`;

function firstFinding(page: Page, id: string | null): Promise<void> {
  const first = page.locator(".findings :is(code, .quiet)").first();
  return eventually(async () => assert.equal(await first.textContent(), id ?? "None found in this frame."));
}

function centreIs(page: Page, color: number[]): Promise<void> {
  return eventually(async () => {
    const { data, width, height } = await screenshot(page.locator("canvas"));
    const at = 4 * ((height >> 1) * width + (width >> 1));
    assert.deepEqual([...data.subarray(at, at + 3)], color);
  });
}

pageTest("playground", "two shaders in two boxes get their fix, and survive a reload", {}, async (page) => {
  await visit(page, "playground/");
  await firstFinding(page, "read-before-write");
  const fix = await page.locator(".finding pre").textContent();
  assert.equal(fix, 'Tags { "Queue" = "Transparent+1" }');

  await paste(
    page,
    "The content’s code",
    `// ''' and \\ are no trouble\n${fix}\nStencil { Ref 1 Compp Equal }`,
  );
  assert.equal(await page.locator(".starter .cm-lintRange-error").textContent(), "Compp");
  await page.getByText("Line 3, column 17: Pass 2:").waitFor();
  await paste(
    page,
    "The content’s code",
    `// ''' and \\ are no trouble\n${fix}\nStencil { Ref 1 Comp Equal }`,
  );
  await page.reload();
  await firstFinding(page, null);
  assert.match(
    (await editor(page, "The content’s code").textContent()) ?? "",
    /''' and \\ are.*Transparent\+1/,
  );
});

pageTest("playground", "every case is a preset, with its finding", {}, async (page) => {
  await visit(page, "playground/?preset=test-off");
  await firstFinding(page, "test-off");
  const expected: Record<string, { finding: string | null }> = JSON.parse(caseText("expected.json"));
  // Fixed and broken scenes take turns, so the last one's findings cannot pass for the next one's.
  for (const [file, { finding }] of Object.entries(expected)) {
    await page.getByLabel("Examples").selectOption(file.replace(".toml", ""));
    await firstFinding(page, finding);
  }
});

pageTest("playground", "an error keeps the last picture, and files open and save", {}, async (page) => {
  await visit(page, "playground/");
  const choose = (text: Buffer) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "mine.toml", mimeType: "text/plain", buffer: text });
  await choose(Buffer.from(`\uFEFF${flat("Red", "#ff0000").replaceAll("\n", "\r\n")}`));
  await centreIs(page, [255, 0, 0]);
  await choose(Buffer.alloc(4 * 1024 * 1024 + 1, "#"));
  await page.getByText("mine.toml is longer than 4 MB").waitFor();

  const misspelt = flat("Green", "#00ff00").replace("color", "colour");
  await paste(page, "Scene file", misspelt);
  assert.equal(await page.locator(".cm-lintRange-error").textContent(), "colour");
  await page.getByText('Did you mean "color"?').waitFor();
  await centreIs(page, [255, 0, 0]);

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  assert.equal(download.suggestedFilename(), "mine.toml");
  assert.equal(readFileSync(await download.path(), "utf8"), misspelt);
  await paste(page, "Scene file", flat("Green", "#00ff00"));
  await centreIs(page, [0, 255, 0]);
});

pageTest("playground", "a link holds the scene and the step, and loses no work", {}, async (page) => {
  await visit(page, linkTo(caseText("test-off.toml")).replace("#", "?step=1#"));
  await page.locator(".now b", { hasText: "Mask" }).waitFor();
  const link = await copied(page, "Copy link");
  await paste(page, "Scene file", flat("My own work", "#0000ff"));
  await titled(page, "My own work");

  const other = await page.context().newPage();
  await visit(other, link);
  await titled(other, "Nothing is masked");
  await other.locator(".now b", { hasText: "Mask" }).waitFor();
  await press(other, "Undo");
  await titled(other, "My own work");

  await other.goto(link.slice(0, -20));
  await other.getByText("The scene in this link is damaged").waitFor();
  await other.goto(linkTo("#".repeat(5 << 20)));
  await other.getByText("The scene in this link is longer than 4 MB").waitFor();
  await titled(other, "My own work");
});

pageTest("playground", "markup stays text, and the page fits a phone", phone, async (page) => {
  const markup = "<img src=x onerror=alert(1)></script>";
  const scene = caseText("nothing-written.toml").replace(/^(title|name) = .*/gm, `$1 = "${markup}"`);
  await visit(page, linkTo(scene).replace("#", `?explain=9,9&step=${encodeURIComponent(markup)}#`));
  for (const section of ["All passes", "Change a pass", "This pass as code"]) await unfold(page, section);
  for (const place of [".scene-title", ".finding", ".passes", ".as-code code", ".figure .below .message"])
    await page.locator(place, { hasText: markup }).first().waitFor();
  assert.equal(await page.locator("main img").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
});
