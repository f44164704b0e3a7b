// The native programs, as the independent answer for what a page should show.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { PNG } from "pngjs";
import { paths } from "../../web/generator/paths.ts";

function run(sample: string, query: string, ...more: string[]): string {
  const options = [...new URLSearchParams(query)].filter(([name]) => name !== "embed");
  const words = [...options.map(([name, value]) => `--${name}=${value}`), ...more];
  return execFileSync(join(paths.programs, `stencil-${sample}`), words, { encoding: "utf8" });
}

export function nativeReport<Report>(sample: string, query: string, option: string): Report {
  return JSON.parse(run(sample, query, option));
}

export function nativePicture(sample: string, query: string): PNG {
  const folder = mkdtempSync(join(tmpdir(), "stencil-"));
  try {
    run(sample, query.replace(/&explain=[^&]*/, "&msaa=0"), "--screenshot", join(folder, "picture.png"));
    return PNG.sync.read(readFileSync(join(folder, "picture.png")));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Takes away what a page lays over its canvas. */
export const plainPicture =
  ".stage { border-radius: 0 !important } figcaption, .picture::after { display: none }";

export async function screenshot(canvas: Locator): Promise<PNG> {
  return PNG.sync.read(await canvas.screenshot({ style: plainPicture }));
}

/** The share of pixels in which some channel differs by more than two drivers' rounding explains. */
export function difference(a: PNG, b: PNG): number {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  let differing = 0;
  for (let i = 0; i < a.data.length; i += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[i + channel] - b.data[i + channel]) > 12)) differing++;
  }
  return differing / (a.width * a.height);
}

export function assertAlike(a: PNG, b: PNG, share = 0.005): void {
  const found = difference(a, b);
  assert.ok(found <= share, `${(100 * found).toFixed(2)}% of the pixels differ`);
}
