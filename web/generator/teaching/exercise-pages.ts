// The exercises as the templates need them: with their pictures, their passes and their solution in words.
import { type Exercise, frameOf, isEdit, size, splitChange } from "../../exercises/exercise.ts";
import type { Description } from "../../figure/reports.ts";
import { readEdit } from "../../inspector/pass-fields.ts";
import { findTopics } from "./exercise-files.ts";
import { draw, isBuilt } from "./frames.ts";

const kindNames = { repair: "Repair", target: "Reach the picture", predict: "Predict" };

function inWords(change: string, { blanks }: Exercise, { passes, groups, parameters }: Description) {
  const [control, value] = splitChange(change);
  if (control in blanks) return { what: blanks[control].label, value };
  if (!isEdit(control)) return { what: parameters.find(({ name }) => name === control)?.label, value };
  const nameOf = (key: string) => `“${[...passes, ...groups].find((one) => one.key === key)?.name}”`;
  const { key, label, kind } = readEdit(control);
  const place = value === "end" ? "last" : `before ${nameOf(value)}`;
  return {
    what: `In ${nameOf(key)}, ${label}`,
    value: kind === "place" ? place : value.replaceAll("_", " "),
  };
}

function present(exercise: Exercise) {
  const drawAfter = (changes: string[]) => {
    const frame = frameOf(exercise, changes);
    frame.options.push(["view", exercise.judge]);
    return draw<Description>(exercise.program, frame, "--describe");
  };
  const start = drawAfter([]);
  const { passes } = start.answer;
  const step = new URLSearchParams(exercise.setup).get("step");
  const stop = passes.findIndex(({ key }) => key === step) + 1 || passes.length;
  const { task: _task, hint: _hint, why: _why, answer: _answer, ...source } = exercise;
  return {
    ...exercise,
    source: JSON.stringify(source),
    kindName: kindNames[exercise.kind],
    startPicture: start.picture,
    goalPicture: exercise.kind !== "predict" && drawAfter(exercise.solution).picture,
    ring: exercise.pixel?.map((at, axis) => ((100 * (at + 0.5)) / size[axis]).toFixed(1)),
    passes: passes.slice(0, stop),
    steps: exercise.solution.map((change) => inWords(change, exercise, start.answer)),
  };
}

/** Leaves out the exercises whose program has not been built. */
export function presentTopics() {
  return findTopics()
    .map((topic) => ({
      ...topic,
      exercises: topic.exercises.filter(({ program }) => isBuilt(program)).map(present),
    }))
    .filter(({ exercises }) => exercises.length > 0);
}
