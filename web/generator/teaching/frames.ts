// What the native programs make of an exercise's or a mistake's frame.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Frame } from "../../exercises/exercise.ts";
import { ask } from "../lesson/programs.ts";
import { paths } from "../paths.ts";

const hash = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 12);

export const isBuilt = (program: string) => existsSync(join(paths.programs, `stencil-${program}`));

export function commandFor({ options, scene }: Frame): string[] {
  const command = options.map(([name, value]) => `--${name}=${value || "on"}`);
  if (scene === undefined) return command;
  const file = join(paths.cache, `${hash(scene)}.toml`);
  mkdirSync(paths.cache, { recursive: true });
  writeFileSync(file, scene);
  return [...command, file];
}

/** The frame's picture, by its path from the site's root, and the JSON that `question` gets. */
export function draw<Answer>(program: string, frame: Frame, ...question: string[]) {
  const command = [...commandFor(frame), ...question];
  const name = `${program}-${hash(JSON.stringify(frame))}.png`;
  mkdirSync(paths.cache, { recursive: true });
  const answer: Answer = JSON.parse(ask(program, [...command, "--screenshot", join(paths.cache, name)]));
  cpSync(join(paths.cache, name), join(paths.site, "pictures", name));
  return { picture: `pictures/${name}`, answer };
}
