// Proves with the native programs that every exercise starts wrong and that its solution is right.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { difference } from "../../web/exercises/difference.ts";
import { type Exercise, frameOf, isEdit, size, splitChange } from "../../web/exercises/exercise.ts";
import { paths } from "../../web/generator/paths.ts";
import { findTopics, readExercises } from "../../web/generator/teaching/exercise-files.ts";
import { commandFor, isBuilt } from "../../web/generator/teaching/frames.ts";

// Left there for the author to look at.
const folder = join(paths.root, "build/exercises");
const fewestVisiblePixels = 50;

interface Described {
  parameters: { name: string }[];
  passes: { key: string }[];
}

function draw(exercise: Exercise, changes: string[], label: string) {
  const file = (ending: string) => join(folder, `${exercise.id}.${label}.${ending}`);
  const command = commandFor(frameOf(exercise, changes));
  command.push("--describe", "--screenshot", file("png"), "--stencil-png", file("stencil.png"));
  const output = execFileSync(join(paths.programs, `stencil-${exercise.program}`), command, {
    stdio: "pipe",
  });
  const read = (ending: string) => PNG.sync.read(readFileSync(file(ending))).data;
  const described: Described = JSON.parse(`${output}`);
  return { color: read("png"), stencil: read("stencil.png"), described };
}

function provePrediction(exercise: Exercise): void {
  const { stencil } = draw(exercise, [], "start");
  const [x, y] = exercise.pixel ?? [0, 0];
  // Drivers disagree at edges, so the pixel's neighbours must hold the answer too.
  for (const dy of [0, -2, 2]) {
    for (const dx of [0, -2, 2]) {
      const value = stencil[4 * ((y + dy) * size[0] + x + dx)];
      assert.equal(value, exercise.answer, `pixel ${x + dx},${y + dy} holds ${value}`);
    }
  }
}

function proveRepair(exercise: Exercise): void {
  const start = draw(exercise, [], "start");
  const goal = draw(exercise, exercise.solution, "goal");
  const wrong =
    exercise.judge === "color"
      ? difference(start.color, goal.color).length
      : start.stencil.filter((value, at) => at % 4 === 0 && value !== goal.stencil[at]).length;
  assert.ok(wrong >= fewestVisiblePixels, `the start differs from the goal in only ${wrong} pixels`);

  const { parameters, passes } = start.described;
  for (const control of exercise.controls) {
    const key = control.split(".")[0];
    const exists = isEdit(control)
      ? passes.some((pass) => pass.key === key)
      : control in exercise.blanks || parameters.some(({ name }) => name === control);
    assert.ok(exists, `the control ${control} names no pass, parameter or blank of the start`);
  }

  // What a sample's repair must give is known without its solution: the sample as it was before the damage.
  if (exercise.kind !== "repair" || exercise.scene) return;
  const intact = draw({ ...exercise, start: [] }, [], "intact");
  const left = difference(goal[exercise.judge], intact[exercise.judge]).length;
  const repaired = exercise.solution.map((change) => splitChange(change)[0]);
  assert.equal(left, 0, `after setting ${repaired}, ${left} pixels still differ from the intact sample`);
}

mkdirSync(folder, { recursive: true });
// The starter is built only with the tests.
const starter = { name: "starter", ...readExercises("lab/starter/exercises.toml", "starter", "starter") };
for (const { name, exercises } of [...findTopics(), ...(isBuilt("starter") ? [starter] : [])]) {
  if (process.env.LAB_SAMPLE && process.env.LAB_SAMPLE !== name) continue;
  for (const exercise of exercises) {
    test(exercise.id, () => (exercise.kind === "predict" ? provePrediction : proveRepair)(exercise));
  }
}
