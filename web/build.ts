// Builds the site into build/site, from this folder, the samples and the programs that CMake built.
import { mkdirSync, rmSync } from "node:fs";
import { buildAssets } from "./generator/assets.ts";
import { buildPages } from "./generator/pages.ts";
import { paths } from "./generator/paths.ts";
import { builtSamples } from "./generator/samples.ts";
import { buildSearch } from "./generator/search.ts";

try {
  const samples = builtSamples();
  rmSync(paths.site, { recursive: true, force: true });
  mkdirSync(paths.site, { recursive: true });
  await buildPages(samples, await buildAssets());
  await buildSearch();
  console.error(`The site is in build/site, with ${samples.length} samples.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
