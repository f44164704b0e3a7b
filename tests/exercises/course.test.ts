// The mistakes page's scenes, the lab's timetable, what the exercise format refuses, and --steps.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { PNG } from "pngjs";
import { difference } from "../../web/exercises/difference.ts";
import type { Frame } from "../../web/exercises/exercise.ts";
import { paths } from "../../web/generator/paths.ts";
import { findTopics, readExercises } from "../../web/generator/teaching/exercise-files.ts";
import { commandFor } from "../../web/generator/teaching/frames.ts";
import { findLabParts } from "../../web/generator/teaching/lab.ts";
import { findSymptoms } from "../../web/generator/teaching/mistakes.ts";

const skip = Boolean(process.env.LAB_SAMPLE);
const folder = mkdtempSync(join(tmpdir(), "stencil-course-"));
after(() => rmSync(folder, { recursive: true }));
const program = (name: string) => join(paths.programs, `stencil-${name}`);

function check(frame: Frame) {
  const file = join(folder, "scene.png");
  const command = [...commandFor(frame), "--check", "--json", "--screenshot", file];
  const { stdout, stderr } = spawnSync(program("playground"), command, { encoding: "utf8" });
  assert.ok(stdout, stderr);
  return { first: JSON.parse(stdout).findings[0]?.id, pixels: PNG.sync.read(readFileSync(file)).data };
}

describe("each mistake shows, is named by the checker, and is cured by its fix", { skip }, () => {
  for (const cause of findSymptoms().flatMap(({ causes }) => causes)) {
    test(cause.id, () => {
      const [broken, fixed] = [check(cause.broken), check(cause.fixed)];
      assert.equal(broken.first, cause.finding);
      assert.equal(fixed.first, undefined);
      assert.ok(difference(broken.pixels, fixed.pixels).length > 1000);
    });
  }
});

test("the lab takes 90 minutes, and its exercises exist", { skip }, () => {
  const parts = findLabParts();
  const known = findTopics().flatMap(({ exercises }) => exercises.map(({ id }) => id));
  assert.equal(parts.at(-1)?.until, 90);
  for (const id of parts.flatMap(({ exercises }) => exercises)) assert.ok(known.includes(id), id);
});

test("every foundation and core sample has two exercises or more", { skip }, () => {
  const foundations = readdirSync(join(paths.root, "basics")).filter((name) => !name.includes("."));
  const topics = findTopics();
  for (const name of [...foundations, "masking", "portal", "outline", "planar-shadow", "box"])
    assert.ok((topics.find((topic) => topic.name === name)?.exercises.length ?? 0) >= 2, name);
});

test("a faulty exercise file is refused with its place and the cause", { skip }, () => {
  const file = join(folder, "exercises.toml");
  const good = readFileSync(join(paths.root, "lab/starter/exercises.toml"), "utf8");
  const read = (text: string) => {
    writeFileSync(file, text);
    return readExercises(file, "own", "own").exercises;
  };
  assert.equal(read(`\uFEFF${good.replaceAll("\n", "\r\n")}`)[0].id, "own-shy");
  for (const [text, cause] of [
    [good.replace("hint =", "hnit ="), /exercises\.toml: .*hnit/s],
    [good.replace('"shy"', '"shy'), /exercises\.toml: Invalid TOML/],
    [good.replace("treasure.ref=0", "glow.ref=0"), /shy: the solution changes glow\.ref/],
    [good.replace("treasure.compare", "treasure.comp"), /treasure\.comp names no field/],
    [good + good, /another exercise has this id/],
  ] as const)
    assert.throws(() => read(text), cause);
});

test("--steps writes what --step shows", { skip }, () => {
  const run = (...options: string[]) => execFileSync(program("box"), ["--size=96x54", ...options]);
  const [steps, shot] = [join(folder, "new/steps"), join(folder, "shot.png")];
  run("--steps", steps, "--step=meadow/sky", "--bench=30");
  run("--steps", steps, "--step=0", "--view=stencil");
  const names = ["00-clear", "00-clear.stencil", "01-outside", "02-meadow-mark", "03-meadow-sky"];
  assert.deepEqual(readdirSync(steps).sort(), names.map((name) => `${name}.png`).sort());
  run("--step=outside", "--screenshot", shot);
  assert.deepEqual(readFileSync(join(steps, "01-outside.png")), readFileSync(shot));
  const refused = spawnSync(program("box"), ["--steps", shot], { encoding: "utf8" });
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /shot\.png: cannot make that folder/);
});
