// An exercise, and the frame that a set of changes leads to. The page and the tests share this.
import { stringify } from "smol-toml";
import { readQuery } from "../figure/query.ts";
import type { Option } from "../figure/reports.ts";

/** A hole in a scene. With `choices` the reader picks a label; without, the reader writes the code. */
export interface Blank {
  label: string;
  choices?: Record<string, string | number | boolean>;
}

export interface Exercise {
  /** The sample or foundation that it belongs to. */
  topic: string;
  /** Unique on the site: the topic, a hyphen, and the file's own id. */
  id: string;
  /** The topic's sample, or `playground` for a scene. */
  program: string;
  kind: "repair" | "target" | "predict";
  title: string;
  task: string;
  hint: string;
  why: string;
  setup: string;
  start: string[];
  solution: string[];
  controls: string[];
  judge: "color" | "stencil";
  pixel?: [number, number];
  answer?: number;
  scene?: Record<string, unknown>;
  blanks: Record<string, Blank>;
}

export const size: [number, number] = [480, 270];

/** "mask.ref=1" as "mask.ref" and "1". */
export function splitChange(change: string): [control: string, value: string] {
  const at = change.indexOf("=");
  return [change.slice(0, at).trim(), change.slice(at + 1).trim()];
}

export const isEdit = (control: string) => control.includes(".");

function fill(part: unknown, values: Map<string, unknown>): unknown {
  if (Array.isArray(part)) return part.map((item) => fill(item, values));
  if (typeof part === "object" && part)
    return Object.fromEntries(Object.entries(part).map(([key, item]) => [key, fill(item, values)]));
  if (typeof part !== "string") return part;
  const whole = /^\{\{(\w+)\}\}$/.exec(part);
  if (whole) return values.get(whole[1]) ?? part;
  return part.replace(/\{\{(\w+)\}\}/g, (hole, name) => `${values.get(name) ?? hole}`);
}

export interface Frame {
  options: Option[];
  /** The scene file, with its blanks filled. */
  scene?: string;
}

// The same on every screen, so that a pixel has one answer.
const standard: Option[] = [
  ["size", size.join("x")],
  ["time", "0"],
  ["msaa", "0"],
];

export function frameOfScene(scene: Record<string, unknown>, blanks: Map<string, unknown>): Frame {
  return { options: standard, scene: stringify(fill(scene, blanks)) };
}

/** The exercise's start, and then `changes`. */
export function frameOf(exercise: Exercise, changes: string[] = []): Frame {
  const options = [...standard, ...readQuery(exercise.setup)];
  const values = new Map<string, unknown>();
  for (const [control, value] of [...exercise.start, ...changes].map(splitChange)) {
    const blank = exercise.blanks[control];
    if (blank) values.set(control, blank.choices?.[value] ?? value);
    else options.push([isEdit(control) ? "edit" : "set", `${control}=${value}`]);
  }
  return { options, scene: exercise.scene && frameOfScene(exercise.scene, values).scene };
}
