// Scripts, styles and wasm modules, all into the one folder assets/.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { paths } from "./paths.ts";

const assets = join(paths.site, "assets");

async function copyModule(name: string): Promise<void> {
  const [from, to] = [join(paths.modules, name), join(assets, name)];
  if (name.endsWith(".wasm")) copyFileSync(from, to);
  if (!name.endsWith(".js")) return;
  const { code } = await transform(readFileSync(from, "utf8"), { minify: true, format: "esm" });
  writeFileSync(to, code);
}

/** For each script's name, the files that it imports. A page asks for them at once, which saves a round trip. */
export type Imports = Record<string, string[]>;

export async function buildAssets(): Promise<Imports> {
  const { metafile } = await build({
    absWorkingDir: paths.web,
    entryPoints: ["scripts/*.ts", "styles/*.css"],
    entryNames: "[name]",
    outdir: assets,
    bundle: true,
    splitting: true,
    // Reached from every script, a figure's code becomes one shared file rather than seven.
    inject: ["figure/mount.ts", "figure/address.ts", "figure/source.ts"],
    metafile: true,
    format: "esm",
    target: ["es2022", "chrome105", "firefox110", "safari16"],
    minify: true,
    charset: "utf8",
  });
  copyFileSync(join(paths.web, "icon.svg"), join(assets, "icon.svg"));
  await Promise.all(readdirSync(paths.modules).map(copyModule));
  return Object.fromEntries(
    Object.entries(metafile.outputs).map(([file, { imports }]) => [
      basename(file, ".js"),
      imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => basename(path)),
    ]),
  );
}
