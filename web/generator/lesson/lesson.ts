// Turns a README into a lesson's page. docs/lessons.md describes the markers.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type Token from "markdown-it/lib/token.mjs";
import { markdown } from "../markdown.ts";
import { paths } from "../paths.ts";
import { Cards } from "./cards.ts";
import { follow } from "./links.ts";
import { toyCard } from "./toys.ts";

export interface Lesson {
  html: string;
  states: Cards["states"];
  /** Each as `FILE:LINE: what is wrong`. The rest of the lesson is still rendered. */
  problems: string[];
}

const marker = /^<!--\s*([a-z-]+)(?::\s*(.*?))?\s*-->\s*$/s;

function becomeHtml(token: Token, html: string): void {
  Object.assign(token, { type: "html_block", content: html, children: null });
}

function plainText(inline: Token): string {
  const words = (inline.children ?? []).filter(({ type }) => /^(text|code_inline|softbreak)$/.test(type));
  return words.map(({ content }) => content || " ").join("");
}

/** The anchor that code hosts give a heading. */
function slug(title: string): string {
  return title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

function applyMarker(tokens: Token[], at: number, cards: Cards): void {
  const [, name, argument = ""] = marker.exec(tokens[at].content) ?? [];
  const next = tokens[at + 1];
  const expect = (type: string, what: string) => {
    if (next?.type !== type) throw new Error(`A ${name} marker must be followed by ${what}.`);
  };
  if (!name) return;
  tokens[at].content = "";
  if (name === "quote") {
    expect("fence", "a fenced block");
    const path = argument.includes("/") ? argument : posix.join(cards.folder, argument);
    becomeHtml(next, cards.quotation(next.content, next.info, path));
  } else if (name === "state") {
    expect("fence", "a fenced block");
    becomeHtml(next, cards.state(next.content, argument || "gl", true));
  } else if (name === "pass") {
    const [key, query = ""] = argument.split("?").map((part) => part.trim());
    tokens[at].content = cards.pass(posix.basename(cards.folder), key, query);
  } else if (name === "figure") {
    tokens[at].content = toyCard(cards.folder, argument);
  } else if (name === "pictures") {
    expect("bullet_list_open", "a list");
    next.attrSet("class", "stills");
    for (let i = at + 1; tokens[i].type !== "bullet_list_close"; ++i) tokens[i].meta = { pictured: true };
  } else {
    throw new Error(`"${name}" is not a marker. They are quote, pass, pictures, state and figure.`);
  }
}

function applyLink(inline: Token, at: number, cards: Cards): void {
  const children = inline.children ?? [];
  const link = children[at];
  const href = link.attrGet("href") ?? "";
  if (/^(https?:|#)/.test(href)) return;
  const { address, sample, query } = follow(href, cards.folder);
  if (address === undefined) {
    link.hidden = true;
    const close = children.slice(at).find(({ type }) => type === "link_close");
    if (close) close.hidden = true;
  } else if (!href.startsWith("?")) {
    link.attrSet("href", cards.root + address);
  }
  if (!inline.meta?.pictured || at > 0) return;
  if (!sample) throw new Error(`${href} is not a state of a sample, so it has no picture.`);
  becomeHtml(link, markdown.renderer.renderToken([link], 0, {}) + cards.picture(sample, query, ""));
}

/** `folder` is from the repository's root, such as `samples/outline`. */
export function renderLesson(folder: string, source?: string): Lesson {
  const text = source ?? readFileSync(join(paths.root, folder, "README.md"), "utf8");
  // The front matter and the title become empty lines, so that line numbers stay true.
  const blank = (part: string) => part.replace(/.+/g, "");
  const tokens = markdown.parse(text.replace(/^\uFEFF?(---\r?\n.*?\n---)?\s*(# [^\n]*)?/s, blank), {});
  const cards = new Cards(folder);
  const lesson: Lesson = { html: "", states: cards.states, problems: [] };
  let line = 1;
  const attempt = (work: () => void) => {
    try {
      work();
    } catch (error) {
      lesson.problems.push(`${folder}/README.md:${line}: ${(error as Error).message}`);
    }
  };

  tokens.forEach((token, at) => {
    if (token.map) line = token.map[0] + 1;
    if (token.type === "html_block") attempt(() => applyMarker(tokens, at, cards));
    if (token.type === "table_open") token.attrSet("tabindex", "0");
    if (token.type === "heading_open") token.attrSet("id", slug(plainText(tokens[at + 1])));
    token.children?.forEach((child, place) => {
      if (child.type === "link_open") attempt(() => applyLink(token, place, cards));
      if (child.type === "image")
        attempt(() => becomeHtml(child, cards.diagram(child.attrGet("src") ?? "", child.content)));
    });
  });
  lesson.html = markdown.renderer.render(tokens, markdown.options, {});
  return lesson;
}
