// Frame times in Chromium. Each pair of pictures is left in build/bench/, to show that both drew the same.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { PNG } from "pngjs";
import { paths } from "../../web/generator/paths.ts";
import type * as inPage from "./page/race.ts";
import { contests, inspectorRows, measure, type Row, samples } from "./plan.ts";
import { built, openStage } from "./stage.ts";

declare const bench: typeof inPage;

/** The share of pixels that clearly differ. Shading curves differ a little, and a missing object by far more. */
function disagreement(a: PNG, b: PNG) {
  let different = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > 56)) different++;
  }
  return different / (a.width * a.height);
}

export async function* inChromium(): AsyncGenerator<Row> {
  const entryPoints = [join(paths.root, "tests/bench/page/race.ts")];
  await build({
    entryPoints,
    outdir: built("bench"),
    bundle: true,
    minify: true,
    format: "esm",
    external: ["/web/*"],
  });
  writeFileSync(built("bench/index.html"), '<!doctype html><script type="module" src="race.js"></script>');
  const stage = await openStage();

  async function run<Argument, Result>(job: (argument: Argument) => Promise<Result>, argument: Argument) {
    const page = await stage.browser.newPage();
    await page.goto(`${stage.address}/bench/`);
    const result = await page.evaluate(job as (argument: unknown) => Promise<Result>, argument);
    await page.close();
    return result;
  }

  async function race(sample: string, query: string, twins: string[], width: number, height: number) {
    const scene = measure(sample, "scene", `size=${width}x${height}&${query}`);
    const entry = { sample, query, twins, width, height, scene };
    const results = await run((all) => bench.race({ ...all, scene: JSON.parse(all.scene) }), entry);
    const pictures = results.map(({ picture }, index) => {
      const png = Buffer.from(picture.split(",")[1], "base64");
      writeFileSync(built("bench", index === 0 ? `${sample}.png` : `${twins[index - 1]}.twin.png`), png);
      return PNG.sync.read(png);
    });
    if (pictures.some((picture) => disagreement(pictures[0], picture) > 0.04)) {
      throw new Error(`A twin of ${sample} draws another picture: see build/bench/.`);
    }
    return results;
  }

  try {
    for (const { sample, query, twins, target } of contests) {
      for (const [suffix, width, height, moment] of [
        ["/small", 640, 360, "time=0.1"],
        ["/large", 2560, 1440, "time=4"],
        ["", 1280, 720, ""],
      ] as const) {
        const [ours, ...peers] = (await race(sample, `${query}&${moment}`, twins, width, height)).map(
          (one) => one.frame,
        );
        yield { name: `frame/${sample}${suffix}`, ours, peer: Math.min(...peers), unit: "ms", target };
      }
    }
    const [ours, peer] = await race("objects", "", ["objects"], 1280, 720);
    yield { name: "script/1000-objects", ours: ours.script, peer: peer.script, unit: "ms", target: 0.5 };
    for (const sample of samples) {
      yield* inspectorRows(
        "chromium",
        sample,
        await run((name) => bench.inspector({ sample: name, query: "" }), sample),
      );
    }
  } finally {
    await stage.close();
  }
}
