// What lessons ask of the native programs. Answers are kept until the program changes.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readQuery } from "../../figure/query.ts";
import type { Description } from "../../figure/reports.ts";
import { paths } from "../paths.ts";

/** The program's output. What it refuses is thrown, in its own words. */
export function ask(name: string, options: string[], input = ""): string {
  const program = join(paths.programs, `stencil-${name}`);
  if (!existsSync(program)) throw new Error(`stencil-${name} has not been built.`);
  const question = JSON.stringify([name, statSync(program).mtimeMs, options, input]);
  const file = join(paths.cache, `${createHash("sha256").update(question).digest("hex").slice(0, 24)}.json`);
  if (!existsSync(file)) {
    const { status, stdout, stderr, error } = spawnSync(program, options, { input, encoding: "utf8" });
    // Only a verdict on the question is worth keeping; a crash or a missing driver may pass.
    if (status === null || status > 2) throw error ?? new Error(`stencil-${name} failed: ${stderr.trim()}`);
    mkdirSync(paths.cache, { recursive: true });
    writeFileSync(file, JSON.stringify(status < 2 ? { stdout } : { refusal: stderr.trim() }));
  }
  const { stdout, refusal } = JSON.parse(readFileSync(file, "utf8"));
  if (stdout === undefined) throw new Error(refusal);
  return stdout;
}

/** The frame that a query names. Throws if any of its options, values or passes does not exist. */
export function describe(sample: string, query: string): Description {
  const known = readQuery(query);
  const stranger = [...new URLSearchParams(query).keys()].find((name) => !known.some(([it]) => it === name));
  if (stranger) throw new Error(`"${stranger}" is not an option of a figure.`);
  const pixel = known.find(([name]) => name === "explain");
  const options = known.map(([name, value]) => `--${name}=${value || "on"}`);
  if (pixel) ask(sample, options);
  const rest = options.filter((option) => !/^--(explain|paused)=/.test(option));
  return JSON.parse(ask(sample, [...rest, "--describe"]));
}
