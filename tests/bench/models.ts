// A large model, from choosing its file to its first outlined frame.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { paths } from "../../web/generator/paths.ts";
import type { Row } from "./plan.ts";
import { built, openStage } from "./stage.ts";

/** A bumpy torus, with normals left to the reader. */
function writeModel(triangles: number): string {
  const [around, across] = [triangles / 1000, 500];
  const lines: string[] = [];
  for (let i = 0; i < around; i++) {
    for (let j = 0; j < across; j++) {
      const [u, v] = [(2 * Math.PI * i) / around, (2 * Math.PI * j) / across];
      const tube = 0.27 + 0.03 * Math.sin(9 * u) * Math.sin(5 * v);
      const radius = 0.7 + tube * Math.cos(v);
      lines.push(
        `v ${[radius * Math.cos(u), radius * Math.sin(u), tube * Math.sin(v)].map((x) => x.toFixed(6)).join(" ")}`,
      );
    }
  }
  const at = (i: number, j: number) => 1 + (i % around) * across + (j % across);
  for (let i = 0; i < around; i++) {
    for (let j = 0; j < across; j++) {
      lines.push(
        `f ${at(i, j)} ${at(i + 1, j)} ${at(i + 1, j + 1)}`,
        `f ${at(i, j)} ${at(i + 1, j + 1)} ${at(i, j + 1)}`,
      );
    }
  }
  const file = built("bench", `${triangles}.obj`);
  writeFileSync(file, lines.join("\n"));
  return file;
}

function peakKilobytes(file: string): number {
  const command = [
    join(paths.programs, "stencil-outline"),
    "--model",
    file,
    "--screenshot",
    built("bench/scratch.png"),
  ];
  return Number(spawnSync("time", ["-f", "%M", ...command], { encoding: "utf8" }).stderr);
}

export async function* models(): AsyncGenerator<Row> {
  const [large, small] = [1_000_000, 100_000].map(writeModel);
  await build({
    entryPoints: [join(paths.root, "tests/bench/page/model.ts")],
    outdir: built("bench"),
    bundle: true,
    minify: true,
  });
  writeFileSync(built("bench/model.html"), '<!doctype html><body><script src="model.js"></script>');
  const stage = await openStage();

  async function time(file: string, ours: boolean) {
    const page = await stage.browser.newPage();
    page.setDefaultTimeout(300_000);
    await page.goto(stage.address + (ours ? "/site/outline/?time=0&size=1280x720" : "/bench/model.html"));
    if (ours) {
      await page.waitForFunction(() => performance.getEntriesByName("first-frame").length > 0);
      await page.getByText("Your own model").first().click();
    }
    const input = page.locator(ours ? ".model input" : "input");
    await input.waitFor({ state: "attached" });
    const started = performance.now();
    await input.setInputFiles(file);
    await page
      .getByText(/000 triangles/)
      .first()
      .waitFor({ state: "attached" });
    // Reading the canvas waits for the frame that follows.
    await page.evaluate(
      "new Promise((done) => requestAnimationFrame(() => done(document.querySelector('canvas').toDataURL().length)))",
    );
    const taken = performance.now() - started;
    await page.close();
    return taken;
  }

  try {
    const ours = await time(large, true);
    yield { name: "model/1M-triangles", ours, peer: await time(large, false), unit: "ms", target: 0.5 };
    yield { name: "model/1M-to-100K-time", ours, peer: await time(small, true), unit: "ms", target: 12 };
    yield {
      name: "model/1M-to-100K-native-memory",
      ours: peakKilobytes(large),
      peer: peakKilobytes(small),
      unit: "KB",
      target: 12,
    };
  } finally {
    await stage.close();
  }
}
