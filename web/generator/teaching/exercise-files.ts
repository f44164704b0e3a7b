// Reads and checks the exercises.toml of each sample, and the foundations' files in exercises/.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { type Exercise, isEdit, size, splitChange } from "../../exercises/exercise.ts";
import { readEdit } from "../../inspector/pass-fields.ts";
import { paths } from "../paths.ts";
import { findSamples } from "../samples.ts";
import { readDataFile, words } from "./data-file.ts";

export interface Topic {
  name: string;
  title: string;
  /** From the site's root. */
  lesson: string;
  exercises: Exercise[];
}

const changes = z.array(z.string().regex(/^[^=]+=/, "write PASS.FIELD=VALUE or NAME=VALUE"));
const within = (count: number) => z.int().min(0).lt(count);
const choices = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

const common = {
  id: z.string().regex(/^[a-z0-9-]+$/, "use lower-case letters, digits and hyphens"),
  title: words,
  task: words,
  hint: words,
  why: words,
  setup: z.string().default(""),
  start: changes.default([]),
  scene: z.record(z.string(), z.unknown()).optional(),
};

const entry = z.discriminatedUnion("kind", [
  z.strictObject({
    ...common,
    kind: z.enum(["repair", "target"]),
    controls: z.array(words).min(1),
    solution: changes.min(1),
    judge: z.enum(["color", "stencil"]).optional(),
    blanks: z.record(z.string(), z.strictObject({ label: words, choices: choices.optional() })).optional(),
  }),
  z.strictObject({
    ...common,
    kind: z.literal("predict"),
    pixel: z.tuple([within(size[0]), within(size[1])]),
    answer: within(256),
  }),
]);

const file = z.strictObject({ title: words.optional(), exercise: z.array(entry) });

function fault({ controls, start, solution, blanks, scene, program }: Exercise): string | undefined {
  if (!scene && program === "playground") return "a foundation's exercise needs a scene";
  const stranger = controls.find((control) => isEdit(control) && !readEdit(control).kind);
  if (stranger) return `the control ${stranger} names no field of a pass`;
  const hidden = solution.map(splitChange).find(([control]) => !controls.includes(control));
  if (hidden) return `the solution changes ${hidden[0]}, which is not among the controls`;
  const unset = Object.keys(blanks).find((name) => !start.some((change) => splitChange(change)[0] === name));
  if (unset) return `start gives the blank ${unset} no value`;
  for (const [name, value] of [...start, ...solution].map(splitChange)) {
    const { choices } = blanks[name] ?? {};
    if (choices && !(value in choices)) return `"${value}" is not one of the choices for ${name}`;
  }
}

/** Without `sample`, every exercise must have a scene. */
export function readExercises(place: string, topic: string, sample?: string) {
  const data = readDataFile(place, file);
  const exercises = data.exercise.map(
    (one): Exercise => ({
      controls: [],
      solution: [],
      judge: "color",
      blanks: {},
      ...one,
      topic,
      id: `${topic}-${one.id}`,
      program: (!one.scene && sample) || "playground",
    }),
  );
  exercises.forEach((exercise, index) => {
    const repeated = exercises.findIndex(({ id }) => id === exercise.id) < index;
    const problem = repeated ? "another exercise has this id" : fault(exercise);
    if (problem) throw new Error(`${place}: ${data.exercise[index].id}: ${problem}.`);
  });
  return { title: data.title, exercises };
}

/** The foundations and then the samples, in the order of the course. */
export function findTopics(): Topic[] {
  const foundations = readdirSync(join(paths.root, "exercises"))
    .filter((name) => name.endsWith(".toml"))
    .sort()
    .map((fileName): Topic => {
      const name = fileName.replace(/^\d+-|\.toml$/g, "");
      const { title, exercises } = readExercises(`exercises/${fileName}`, name);
      return { name, title: title ?? name, lesson: `basics/${name}/`, exercises };
    });
  const samples = findSamples()
    .filter(({ name }) => existsSync(join(paths.samples, name, "exercises.toml")))
    .map(({ name, title }): Topic => {
      const { exercises } = readExercises(`samples/${name}/exercises.toml`, name, name);
      return { name, title, lesson: `${name}/`, exercises };
    });
  return [...foundations, ...samples];
}
