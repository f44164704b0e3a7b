// What the site knows about a sample, all of it found from its folder.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import matter from "gray-matter";
import { paths } from "./paths.ts";

export interface Sample {
  name: string;
  title: string;
  order: number;
  summary: string;
  difficulty: string;
  /** The technique's file first, then the rest of the folder, then the sample's own shaders. */
  sources: { path: string; text: string }[];
  /** False for a sample that builds itself, outside the framework, and so takes no options. */
  inspectable: boolean;
  takesModel: boolean;
}

const difficulties = ["Beginner", "Intermediate", "Advanced"];

function filesIn(folder: string, pattern: RegExp): string[] {
  if (!existsSync(join(paths.root, folder))) return [];
  const names = readdirSync(join(paths.root, folder)).filter((name) => pattern.test(name));
  return names.sort().map((name) => `${folder}/${name}`);
}

function readLesson(name: string): matter.GrayMatterFile<string> {
  const file = join(paths.samples, name, "README.md");
  try {
    return matter(existsSync(file) ? readFileSync(file, "utf8") : "");
  } catch (error) {
    throw new Error(`samples/${name}/README.md: its front matter is not YAML: ${(error as Error).message}`);
  }
}

function readSample(name: string): Sample {
  const { data } = readLesson(name);
  const order = Number(data.order ?? 1000);
  if (Number.isNaN(order))
    throw new Error(`samples/${name}/README.md: order is "${data.order}", not a number.`);
  const written = String(data.difficulty ?? "Intermediate");
  const difficulty = difficulties.find((each) => each.toLowerCase() === written.toLowerCase());
  if (!difficulty)
    throw new Error(
      `samples/${name}/README.md: difficulty is "${written}", not one of ${difficulties.join(", ")}.`,
    );
  const sources = [...filesIn(`samples/${name}`, /\.[ch]pp$/), ...filesIn(`shaders/${name}`, /\.\w+$/)].map(
    (path) => ({ path, text: readFileSync(join(paths.root, path), "utf8") }),
  );
  const isTechnique = ({ text }: { text: string }) => Number(/\b(make_sample|int main)\(/.test(text));
  return {
    ...data,
    name,
    title: String(data.title ?? name[0].toUpperCase() + name.slice(1).replaceAll("-", " ")),
    order,
    summary: String(data.summary ?? ""),
    difficulty,
    sources: sources.sort((a, b) => isTechnique(b) - isTechnique(a)),
    takesModel: sources.some(({ text }) => text.includes("takes_model(")),
    inspectable: sources.some(({ text }) => text.includes("make_sample(")),
  };
}

/** Every sample, in the order of the course. */
export function findSamples(): Sample[] {
  return readdirSync(paths.samples, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && filesIn(`samples/${entry.name}`, /\.cpp$/).length > 0)
    .map(({ name }) => readSample(name))
    .sort((a, b) => a.order - b.order || a.name.localeCompare(b.name));
}

/** Leaves out, with a warning, those that have not been built, so that one sample can be worked on alone. */
export function builtSamples(): Sample[] {
  const built = findSamples().filter(({ name }) => {
    const needed = [
      join(paths.modules, `stencil-${name}.wasm`),
      join(paths.programs, `stencil-${name}`),
      join(paths.pictures, `${name}.png`),
    ];
    const missing = needed.find((file) => !existsSync(file));
    if (missing) console.error(`${name} is left out: there is no ${missing}.`);
    return !missing;
  });
  if (built.length === 0) throw new Error("No sample has been built. Run ./run build.");
  return built;
}
