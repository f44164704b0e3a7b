// The search index, made by Pagefind from the finished pages.
import { join } from "node:path";
import { close, createIndex } from "pagefind";
import { paths } from "./paths.ts";

export async function buildSearch(): Promise<void> {
  try {
    const { index, errors } = await createIndex({
      rootSelector: "main",
      excludeSelectors: [".figure", ".notice", ".files", ".listing", ".state label", ".pass-card > div"],
      includeCharacters: "_",
    });
    if (index) {
      errors.push(...(await index.addDirectory({ path: paths.site })).errors);
      errors.push(...(await index.writeFiles({ outputPath: join(paths.site, "search/index") })).errors);
    }
    if (errors.length > 0) throw new Error(`The search index was not built: ${errors.join(" ")}`);
  } finally {
    await close();
  }
}
