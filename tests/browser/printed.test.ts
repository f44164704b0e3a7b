// The converter's WebGL and three.js code is really run, and must do what the helper's rule says.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build } from "esbuild";
import { paths } from "../../web/generator/paths.ts";
import { pageTest } from "./harness.ts";

for (const dialect of ["webgl", "threejs"]) {
  pageTest("convert", `printed ${dialect} code obeys the rule`, {}, async (page) => {
    const printer = join(paths.programs, "../test-bin/print-for-browser");
    const cases: { code: string; expected: number[] }[] = JSON.parse(
      execFileSync(printer, [dialect], { encoding: "utf8", maxBuffer: 1 << 24 }),
    );
    const entry = join(paths.root, "tests/browser/printed-page.ts");
    const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false });
    await page.addScriptTag({ content: outputFiles[0].text });

    assert.ok(new Set(cases.map(({ expected }) => `${expected}`)).size > 50, "the states are too alike");
    for (const { code, expected } of cases) {
      const found: number[] = JSON.parse(
        await page.evaluate(`JSON.stringify(run("${dialect}", ${JSON.stringify(code)}))`),
      );
      const wrong = expected.findIndex((value, index) => value !== found[index]);
      const what = ["stencil", "colour", "depth"][wrong % 3];
      assert.equal(
        wrong,
        -1,
        `the ${what} of pixel ${Math.floor(wrong / 3)} is ${found[wrong]} after\n${code}`,
      );
    }
  });
}
