// Prints the benchmark table and writes build/bench.json. Arguments keep only the parts that they name.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../../web/generator/paths.ts";
import { inChromium } from "./chromium.ts";
import { downloads } from "./downloads.ts";
import { editing } from "./editing.ts";
import { models } from "./models.ts";
import { nativeRatios } from "./native.ts";
import { scaling } from "./scaling.ts";

const parts = { chromium: inChromium, downloads, native: nativeRatios, scaling, models, editing };
const wanted = process.argv.slice(2);
const rounded = (value: number) => Number(value.toPrecision(4));
const line = (name: string, ...cells: (string | number)[]) =>
  console.log(name.padEnd(46) + cells.map((cell) => `${cell}`.padStart(9)).join(""));

mkdirSync(join(paths.root, "build/bench"), { recursive: true });
line("", "ours", "peer", "unit", "ratio", "target");
const results = [];
for (const [part, rows] of Object.entries(parts)) {
  if (wanted.length > 0 && !wanted.includes(part)) continue;
  for await (const { name, ours, peer, unit, target } of rows()) {
    const row = { name, ours: rounded(ours), peer: rounded(peer), ratio: rounded(ours / peer), target, unit };
    line(name, row.ours, row.peer, unit, row.ratio.toFixed(2), target, row.ratio > target ? "missed" : "");
    results.push(row);
  }
}
writeFileSync(join(paths.root, "build/bench.json"), `${JSON.stringify(results, null, 2)}\n`);
