// The lab's parts, with their exercises and the minute at which each begins.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { paths } from "../paths.ts";
import { readDataFile, words } from "./data-file.ts";

const part = z.strictObject({
  title: words,
  minutes: z.int().positive(),
  brief: words,
  exercises: z.array(words),
  question: words.optional(),
  answer: words.optional(),
});

export function findLabParts() {
  let clock = 0;
  return readDataFile("lab/lab.toml", z.strictObject({ part: z.array(part) })).part.map((one) => {
    clock += one.minutes;
    return { ...one, from: clock - one.minutes, until: clock };
  });
}

/** The C++ task's pictures are the ones that its tests are held to. */
export function goldenPicture(name: string): string {
  copyFileSync(join(paths.root, "tests/golden", `${name}.png`), join(paths.site, "pictures", `${name}.png`));
  return `pictures/${name}.png`;
}
