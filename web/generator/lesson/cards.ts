// The markup of what a lesson's markers ask for: pictures, passes, quotations and states.
import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { readQuery, without, writeQuery } from "../../figure/query.ts";
import { highlight, markdown } from "../markdown.ts";
import { paths } from "../paths.ts";
import { picture } from "../pictures.ts";
import { pageOf, sourceAddress } from "./links.ts";
import { describe } from "./programs.ts";
import { checkQuotation } from "./quotes.ts";
import { apis, inEveryApi, labCode } from "./states.ts";

const escaped = markdown.utils.escapeHtml;

export class Cards {
  /** For each state on the page, its highlighted code in each dialect. */
  readonly states: Record<string, string>[] = [];
  /** The way from the page to the site's root. */
  readonly root: string;

  constructor(readonly folder: string) {
    this.root = pageOf(folder).replace(/[^/]+/g, "..");
  }

  picture(sample: string, query: string, alt: string): string {
    const sized = /(^|&)size=/.test(query) ? query : `size=640x360&${query}`;
    const [, width, height] = /size=(\d+)x(\d+)/.exec(sized) ?? [];
    const source = this.root + picture(sample, sized);
    return `<img src="${source}" width="${width}" height="${height}" alt="${escaped(alt)}" loading="lazy">`;
  }

  diagram(name: string, alt: string): string {
    const file = join(paths.root, this.folder, name);
    if (!existsSync(file)) throw new Error(`There is no ${posix.join(this.folder, name)}.`);
    if (!alt) throw new Error(`${name} needs a description between its square brackets.`);
    const svg = readFileSync(file, "utf8");
    const [, width, height] = /<svg[^>]* viewBox="0 0 (\d+) (\d+)"/.exec(svg) ?? [];
    if (!width) throw new Error(`${name} must be an SVG with viewBox="0 0 WIDTH HEIGHT".`);
    const address = posix.join("diagrams", this.folder, name);
    mkdirSync(dirname(join(paths.site, address)), { recursive: true });
    copyFileSync(file, join(paths.site, address));
    return `<img class="diagram" src="${this.root}${address}" width="${width}" height="${height}" alt="${escaped(alt)}" loading="lazy">`;
  }

  quotation(code: string, language: string, path: string): string {
    checkQuotation(code, path);
    const address = sourceAddress(path);
    const name = address ? `<a href="${this.root}${address}">${escaped(path)}</a>` : escaped(path);
    return `<figure class="quotation">${highlight(code, language)}<figcaption>${name}</figcaption></figure>\n`;
  }

  /** The box keeps the height of its GL code in every API, so that choosing another moves nothing. */
  state(code: string, dialect: string, asWritten = false): string {
    // What the lesson itself spells out stays as it is written.
    const printed = { ...inEveryApi(code, dialect), ...(asWritten && { [dialect]: code }) };
    const highlighted = Object.entries(printed).map(([name, text]) => [name, highlight(text, "cpp")]);
    const index = this.states.push(Object.fromEntries(highlighted)) - 1;
    const lines = Math.max(5, printed.gl.trimEnd().split("\n").length);
    return `<div class="state" data-state="${index}" style="--lines:${lines}">
<label>The state in <select disabled><option>${apis()[0].title}</option></select></label>${this.states[index].gl}</div>\n`;
  }

  pass(sample: string, key: string, query: string): string {
    const pass = describe(sample, query).passes.find((each) => each.key === key);
    if (!pass) throw new Error(`${sample} has no pass "${key}"${query && ` with ?${query}`}.`);
    const stepped = writeQuery([...without(readQuery(query), "step", "view"), ["step", key]]);
    const view = (options: string, caption: string) =>
      `<a href="?${escaped(options)}">${this.picture(sample, options, "")}${caption}</a>`;
    return `<figure class="pass-card">
<figcaption><b>${escaped(pass.name)}.</b> ${escaped(pass.words)}</figcaption>
<div class="stills">${view(stepped, "The picture after this pass")}${view(`${stepped}&view=stencil`, "The stencil after this pass")}</div>
${pass.draws > 0 ? this.state(labCode(pass), "lab") : ""}</figure>\n`;
  }
}
