// The data of exercises/, mistakes/, reference/ and lab/. What needs a program that is not built is left out.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../paths.ts";
import { presentTopics } from "./exercise-pages.ts";
import { isBuilt } from "./frames.ts";
import { findLabParts, goldenPicture } from "./lab.ts";
import { presentSymptoms } from "./mistakes.ts";
import { presentReference } from "./reference.ts";

export function teachingGlobals() {
  mkdirSync(join(paths.site, "pictures"), { recursive: true });
  const topics = presentTopics();
  const exercises = topics.flatMap((topic) => topic.exercises);
  const labParts = findLabParts().map((part) => ({
    ...part,
    exercises: part.exercises.flatMap((id) => exercises.filter((one) => one.id === id)),
  }));
  return {
    data: {
      topics,
      labParts,
      symptoms: isBuilt("playground") ? presentSymptoms() : [],
      apis: isBuilt("convert") ? presentReference() : [],
    },
    functions: {
      exercisesOf: (name: string) => exercises.filter(({ topic }) => topic === name),
      goldenPicture,
      labSource: (path: string) => readFileSync(join(paths.root, "lab", path), "utf8"),
    },
  };
}
