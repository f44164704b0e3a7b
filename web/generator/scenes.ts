// The playground's presets: each broken scene of tests/cases/scenes, and its fix.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { paths } from "./paths.ts";

export interface Scene {
  /** As in playground/?preset=NAME. */
  name: string;
  title: string;
  text: string;
}

const folder = join(paths.root, "tests/cases/scenes");

function readScene(name: string): Scene {
  const text = readFileSync(join(folder, `${name}.toml`), "utf8");
  return { name, text, title: /^title = "(.*)"/m.exec(text)?.[1] ?? name };
}

export function findScenes(): { broken: Scene; fixed: Scene }[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".fixed.toml"))
    .map((file) => file.slice(0, -".fixed.toml".length))
    .sort()
    .map((name) => ({ broken: readScene(name), fixed: readScene(`${name}.fixed`) }));
}
