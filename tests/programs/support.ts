// Runs the native programs as a user would.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { PNG } from "pngjs";
import { paths } from "../../web/generator/paths.ts";

/** These tests are of the framework, so a run for one sample leaves them out. */
export const wholeRun = { skip: Boolean(process.env.LAB_SAMPLE) };

const folder = mkdtempSync(join(tmpdir(), "stencil lab "));
after(() => rmSync(folder, { recursive: true, force: true }));
export const scratch = (name: string) => join(folder, name);

export const programPath = (name: string) => join(paths.programs, `stencil-${name}`);
export const readPng = (path: string) => PNG.sync.read(readFileSync(path));

/** With no display. */
export function run(name: string, options: string[], environment: NodeJS.ProcessEnv = {}) {
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = process.env;
  return spawnSync(programPath(name), options, {
    encoding: "utf8",
    env: { ...env, ...environment },
    timeout: 120_000,
  });
}
