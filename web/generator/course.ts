// The course: the foundations, and then the samples.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import matter from "gray-matter";
import type { PrintedStates } from "../lesson/states.ts";
import { renderLesson } from "./lesson/lesson.ts";
import { pageOf } from "./lesson/links.ts";
import { apis } from "./lesson/states.ts";
import { paths } from "./paths.ts";
import type { Sample } from "./samples.ts";

export interface Chapter {
  name: string;
  title: string;
  summary: string;
  /** From the site's root. */
  address: string;
}

/** Every folder with a README under `parent`, from the repository's root. */
export function lessonFolders(parent: "basics" | "samples"): string[] {
  const folders = readdirSync(join(paths.root, parent)).map((name) => `${parent}/${name}`);
  return folders.filter((folder) => existsSync(join(paths.root, folder, "README.md")));
}

export function foundations(): Chapter[] {
  const chapters = lessonFolders("basics").map((folder) => {
    const { title, summary, order } = matter(
      readFileSync(join(paths.root, folder, "README.md"), "utf8"),
    ).data;
    return { name: folder.split("/")[1], title, summary, order, address: pageOf(folder) };
  });
  return chapters.sort((a, b) => a.order - b.order);
}

export function course(samples: Sample[]): Chapter[] {
  const lessons = samples.map(({ name, title, summary }) => ({ name, title, summary, address: `${name}/` }));
  return [...foundations(), ...lessons];
}

/** Returns a lesson's HTML, and writes its states beside its page. A problem is a warning here, and fails the tests. */
export function publishLesson(folder: string): string {
  if (!existsSync(join(paths.root, folder, "README.md"))) return "";
  const { html, states, problems } = renderLesson(folder);
  for (const problem of problems) console.error(problem);
  if (states.length > 0) {
    const printed: PrintedStates = { apis: apis(), states };
    mkdirSync(join(paths.site, pageOf(folder)), { recursive: true });
    writeFileSync(join(paths.site, pageOf(folder), "states.json"), JSON.stringify(printed));
  }
  return html;
}
