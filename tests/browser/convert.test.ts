// The converter's page, and the converter inside a sample's inspector.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Description } from "../../web/figure/reports.ts";
import { paths } from "../../web/generator/paths.ts";
import { eventually, pageTest, unfold, visit } from "./harness.ts";
import { nativeReport } from "./native.ts";
import { copied, paste } from "./typing.ts";

const convert = (input: string, to: string) =>
  execFileSync(join(paths.programs, "stencil-convert"), ["--to", to], {
    input,
    encoding: "utf8",
    stdio: "pipe",
  });
const snippet = (name: string) => readFileSync(join(paths.root, "tests/cases/snippets", name), "utf8");

pageTest("convert", "translates as the program does, and remembers the API", {}, async (page) => {
  await page.goto("convert/");
  await page.locator("select[name=api]").selectOption("vulkan");
  for (const name of ["unity-properties.shader", "gl-two-draws.cpp", "metal.swift"]) {
    await paste(page, "Your code", snippet(name));
    const wanted = convert(snippet(name), "vulkan");
    await eventually(async () => assert.equal(await page.locator(".code-box code").textContent(), wanted));
  }
  await page.locator(".words", { hasText: "Read as Metal" }).waitFor();
  await page.reload();
  assert.equal(await copied(page, "Copy code"), convert(snippet("metal.swift"), "vulkan"));
});

pageTest("convert", "marks an error in place, and says what a target cannot express", {}, async (page) => {
  await page.goto("convert/");
  await paste(page, "Your code", "Stencil {\n /* 😀 */ Ref 1 Compp Equal }");
  assert.equal(await page.locator(".cm-lintRange-error").textContent(), "Compp");
  await page.getByRole("alert").getByText("Did you mean Comp?").waitFor();
  assert.ok(await page.getByRole("button", { name: "Copy code" }).isDisabled());

  await paste(page, "Your code", 'Pass { Name "<img src=x>" Stencil { PassFront IncrWrap } Cull Off }');
  await page.locator("select[name=api]").selectOption("threejs");
  await page.getByText("three.js cannot express").waitFor();
  await page.locator(".words", { hasText: "<img src=x>" }).waitFor();
});

pageTest("masking", "shows a pass as code, loading the converter only then", {}, async (page) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const query = "step=inside&edit=inside.ref=7";
  await visit(page, `masking/?${query}`);
  await unfold(page, "All passes");
  await page.locator(".passes button").first().waitFor();
  assert.ok(!requests.some((url) => url.includes("stencil-convert")));

  const { passes } = nativeReport<Description>("masking", query, "--describe");
  const statesOf = (code: string) => JSON.parse(convert(code, "json")).states;
  const code = page.locator(".as-code code");
  await unfold(page, "This pass as code");
  await page.locator("select[name=api]").selectOption("unity");
  await code.getByText("Ref 7").waitFor();
  assert.deepEqual(statesOf(await copied(page, "Copy code")), [
    passes.find(({ key }) => key === "inside")?.stencil,
  ]);

  await page.getByLabel("The pass to show as code").selectOption("");
  await code.getByText("glClear(").waitFor();
  const enabled = ({ enabled }: { enabled: boolean }) => enabled;
  assert.deepEqual(
    statesOf((await code.textContent()) ?? "").filter(enabled),
    passes
      .filter(({ draws }) => draws > 0)
      .map(({ stencil }) => stencil)
      .filter(enabled),
  );

  await page.goto("convert/");
  await page.locator(".code-box code", { hasText: "Pass IncrWrap" }).waitFor();
});
