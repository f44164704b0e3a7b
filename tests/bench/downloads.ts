// What a page downloads before its first frame, and how long that takes on a phone's connection.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { paths } from "../../web/generator/paths.ts";
import { contests, measure, type Row, samples } from "./plan.ts";
import { built, openStage } from "./stage.ts";

/** Chrome's "Fast 4G": 9 Mbit/s down, and 165 ms for each request. */
const fourG = { offline: false, latency: 165, downloadThroughput: 1_012_500, uploadThroughput: 168_750 };
const gzipped = (file: string) => gzipSync(readFileSync(file), { level: 9 }).length;

/** Runs in the page. A first frame counts once the GPU has drawn it, not once it has been asked to. */
const waitForPixels = `{
  const { getContext } = HTMLCanvasElement.prototype, mark = performance.mark.bind(performance);
  let gl;
  HTMLCanvasElement.prototype.getContext = function (...values) { return gl = getContext.apply(this, values); };
  performance.mark = (name) => {
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    mark(name);
  };
}`;

/** A page with the twin alone, tree-shaken and minified. Its scene costs it nothing: it is there before it loads. */
async function buildTwinPage(twin: string) {
  const contents = `import { start } from "./scene.ts"; import * as module from "./${twin}.ts";
    const { canvas, draw } = start(module.twin, sceneData, 1280, 720, { ...module }.antialias);
    document.body.append(canvas); draw(0); performance.mark("first-frame");`;
  const outfile = built("bench", twin, "twin.js");
  await build({
    stdin: { contents, resolveDir: join(paths.root, "tests/bench/twins") },
    outfile,
    bundle: true,
    minify: true,
  });
  writeFileSync(built("bench", twin, "index.html"), '<!doctype html><body><script src="twin.js"></script>');
  return gzipped(outfile);
}

export async function* downloads(): AsyncGenerator<Row> {
  const spector = gzipped(createRequire(import.meta.url).resolve("spectorjs"));
  const twinSizes = new Map<string, number>();
  for (const { sample, twins } of contests) twinSizes.set(sample, await buildTwinPage(twins[0]));
  const stage = await openStage();

  async function visit(path: string, throttled: boolean, script = "") {
    const page = await stage.browser.newPage();
    await page.addInitScript(script);
    if (throttled)
      await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", fourG);
    await page.goto(stage.address + path, { waitUntil: "commit" });
    await page.waitForFunction(() => performance.getEntriesByName("first-frame").length > 0, null, {
      polling: 100,
      timeout: 120_000,
    });
    const result = await page.evaluate(() => {
      const time = performance.getEntriesByName("first-frame")[0].startTime;
      const files = ["navigation", "resource"].flatMap(
        (type) => performance.getEntriesByType(type) as PerformanceResourceTiming[],
      );
      const counted = files.filter(
        (file) => file.startTime < time && !/\.(png|svg|webp|jpg)$/.test(file.name),
      );
      return { time, bytes: counted.reduce((sum, file) => sum + file.encodedBodySize, 0) };
    });
    await page.close();
    return result;
  }

  try {
    for (const sample of samples) {
      // A sample without a twin is held to the smallest of them.
      const peer = (twinSizes.get(sample) ?? Math.min(...twinSizes.values())) + spector;
      const { bytes } = await visit(`/site/${sample}/?time=0`, false);
      yield { name: `download/${sample}`, ours: bytes / 1000, peer: peer / 1000, unit: "KB", target: 0.5 };
    }
    for (const { sample, query, twins } of contests) {
      const scene = `sceneData = JSON.parse(${JSON.stringify(measure(sample, "scene", query))})`;
      const [ours, peer]: number[][] = [[], []];
      for (let round = 0; round < 5; round++) {
        ours.push(
          (await visit(`/site/${sample}/?embed&size=1280x720&time=0&${query}`, true, waitForPixels)).time,
        );
        peer.push((await visit(`/bench/${twins[0]}/`, true, `${scene}; ${waitForPixels}`)).time);
      }
      yield {
        name: `first-frame/${sample}`,
        ours: Math.min(...ours),
        peer: Math.min(...peer),
        unit: "ms",
        target: 1,
      };
    }
  } finally {
    await stage.close();
  }
}
