// The site's pictures, drawn by the native programs and kept until a program changes.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readQuery, without } from "../figure/query.ts";
import { paths } from "./paths.ts";

function render(sample: string, options: string[], name: string): string {
  const program = join(paths.programs, `stencil-${sample}`);
  const file = join(paths.cache, `${statSync(program).mtimeMs}-${name}`);
  if (existsSync(file)) return file;
  mkdirSync(paths.cache, { recursive: true });
  execFileSync(program, [...options, "--screenshot", file], { stdio: ["ignore", "ignore", "pipe"] });
  return file;
}

/** Adds the picture of a sample in the state that `query` names, and returns its path in the site. */
export function picture(sample: string, query = ""): string {
  const options = without(readQuery(query), "explain", "paused").map(
    ([name, value]) => `--${name}=${value || "on"}`,
  );
  const hash = createHash("sha256").update(options.join(" ")).digest("hex").slice(0, 8);
  const name = options.length > 0 ? `${sample}-${hash}.png` : `${sample}.png`;
  const file = options.length > 0 ? render(sample, options, name) : join(paths.pictures, name);
  cpSync(file, join(paths.site, "pictures", name), { dereference: true });
  return `pictures/${name}`;
}
