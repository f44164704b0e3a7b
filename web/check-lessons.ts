// Checks the quotations, links and passes of every lesson, or of those named, without building the site.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { renderLesson } from "./generator/lesson/lesson.ts";
import { paths } from "./generator/paths.ts";

const wanted = process.argv.slice(2);
const folders = ["basics", "samples"]
  .filter((parent) => existsSync(join(paths.root, parent)))
  .flatMap((parent) => readdirSync(join(paths.root, parent)).map((name) => [parent, name]))
  .filter(([parent, name]) => existsSync(join(paths.root, parent, name, "README.md")));
const problems = [
  ...wanted.filter((name) => !folders.flat().includes(name)).map((name) => `There is no lesson "${name}".`),
  ...folders
    .filter((folder) => wanted.length === 0 || folder.some((name) => wanted.includes(name)))
    .flatMap((folder) => renderLesson(folder.join("/")).problems),
];
console.error(problems.join("\n") || "Every quotation, link and pass is in place.");
process.exitCode = Number(problems.length > 0);
