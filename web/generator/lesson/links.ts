// A lesson's links are written for a code host. This checks them, and finds their place on the site.
import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { paths } from "../paths.ts";
import { describe } from "./programs.ts";

export interface Target {
  /** From the site's root. Absent for a file of the repository that the site does not show. */
  address?: string;
  /** The sample whose figure the link sets, and to what. */
  sample?: string;
  query: string;
}

/** The page that shows a folder's README, from the site's root. */
export function pageOf(folder: string): string {
  return `${folder.replace(/^samples\//, "")}/`;
}

export function sourceAddress(path: string): string | undefined {
  const sample = /^(?:samples|shaders)\/([^/]+)\/[^/]+\.(?:[ch]pp|vert|frag|glsl)$/.exec(path)?.[1];
  return sample && existsSync(join(paths.samples, sample)) ? `${sample}/source/#${path}` : undefined;
}

function requireSitePage(path: string): void {
  const pages = readdirSync(join(paths.web, "pages")).map((name) => posix.parse(name).name);
  if (!pages.includes(path.split("/")[1] || "index")) throw new Error(`The site has no page ${path}.`);
}

/** Where `href`, written in the README of `folder`, leads. Throws if that is nowhere. */
export function follow(href: string, folder: string): Target {
  const [, path, query = "", hash = ""] = /^([^?#]*)(?:\?([^#]*))?(#.*)?$/s.exec(href) ?? [];
  const ending = `${query && "?"}${query}${hash}`;
  if (path.startsWith("/")) {
    requireSitePage(path);
    return { address: path.slice(1) + ending, query };
  }
  const file = posix.join(folder, path).replace(/\/(README\.md)?$/, "");
  if (!existsSync(join(paths.root, file))) throw new Error(`There is no ${file}.`);
  const sample = /^samples\/([^/.]+)$/.exec(file)?.[1];
  if (query && !sample) throw new Error(`${href} has options, but ${file} is not a sample.`);
  if (query && sample) describe(sample, query);
  const isLesson = sample || /^basics(\/[^/.]+)?$/.test(file);
  return { address: isLesson ? pageOf(file) + ending : sourceAddress(file), sample, query };
}
