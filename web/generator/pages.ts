// Runs Eleventy over web/pages, with the samples as data.
import { join, posix, relative } from "node:path";
import { Eleventy } from "@11ty/eleventy";
import type { Imports } from "./assets.ts";
import { course, foundations, publishLesson } from "./course.ts";
import { highlight, markdown } from "./markdown.ts";
import { paths } from "./paths.ts";
import { picture } from "./pictures.ts";
import type { Sample } from "./samples.ts";
import { findScenes } from "./scenes.ts";
import { teachingGlobals } from "./teaching/teaching.ts";

export async function buildPages(samples: Sample[], imports: Imports): Promise<void> {
  const here = (path: string) => relative(process.cwd(), path);
  const eleventy = new Eleventy(here(join(paths.web, "pages")), here(paths.site), {
    configPath: false,
    quietMode: true,
    config(config) {
      config.setUseGitIgnore(false);
      config.setLibrary("md", markdown);
      config.addGlobalData("samples", samples);
      config.addGlobalData("imports", imports);
      config.addGlobalData("scenes", findScenes());
      config.addNunjucksGlobal("picture", picture);
      config.addNunjucksGlobal("lesson", publishLesson);
      config.addGlobalData("foundations", foundations());
      config.addGlobalData("course", course(samples));
      const { data, functions } = teachingGlobals();
      for (const [name, value] of Object.entries(data)) config.addGlobalData(name, value);
      for (const [name, value] of Object.entries(functions)) config.addNunjucksGlobal(name, value);
      config.addFilter("markdown", (text: string) => markdown.render(text));
      config.addFilter("highlight", (text: string, path: string) =>
        highlight(text, posix.extname(path).slice(1)),
      );
      config.addFilter("named", (all: Sample[], name: string) => all.find((sample) => sample.name === name));
      // Every address is relative, so that the site works from any sub-path.
      config.addFilter("toRoot", (url: string) => `${posix.relative(url, "/") || "."}/`);
    },
  });
  await eleventy.write();
}
