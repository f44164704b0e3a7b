// Reads a foundation's figures.toml, and draws a toy as it starts.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { z } from "zod";
import { height, width } from "../../rule/board.ts";
import { Rule } from "../../rule/rule.ts";
import type { Plan } from "../../rule/toy.ts";
import { makeToy } from "../../rule/toys.ts";
import { markdown } from "../markdown.ts";
import { paths } from "../paths.ts";

function loadRule(): Rule {
  const file = join(paths.modules, "stencil-rule.wasm");
  if (!existsSync(file)) throw new Error("stencil-rule.wasm has not been built. Run ./run build.");
  return new Rule(new WebAssembly.Module(readFileSync(file)));
}

function planSchema(rule: Rule): z.ZodType<Plan> {
  const byte = z.int().min(0).max(255);
  const operation = z.enum(rule.operations).default("keep");
  const state = {
    enabled: z.boolean().default(true),
    compare: z.enum(rule.comparisons).default("always"),
    ref: byte.default(0),
    read_mask: byte.default(255),
    write_mask: byte.default(255),
    fail: operation,
    depth_fail: operation,
    pass: operation,
    depth_test: z.boolean().default(false),
    depth_write: z.boolean().default(false),
    color_write: z.boolean().default(true),
  };
  const draw = z.strictObject({
    ...state,
    name: z.string().default(""),
    controls: z.array(z.enum(Object.keys(state))).default([]),
    color: z.enum(["teal", "pink", "cream", "slate"]).default("teal"),
    depth: z.int().default(5),
    box: z.array(z.int()).length(4).default([0, 0, width, height]),
    round: z.boolean().default(false),
    drawn: z.boolean().default(true),
  });
  return z.strictObject({
    kind: z.enum(["fragment", "paint", "frame"]),
    title: z.string(),
    draws: z.array(draw).min(1),
    controls: z.array(z.enum(["hidden", "has_stencil"])).default([]),
    stored: byte.default(0),
    hidden: z.boolean().default(false),
    has_stencil: z.boolean().default(true),
    columns: z.array(byte).default([]),
    movable: z.boolean().default(false),
  });
}

export function toyCard(folder: string, name: string): string {
  const rule = loadRule();
  const table = parse(readFileSync(join(paths.root, folder, "figures.toml"), "utf8"))[name];
  if (!table) throw new Error(`${folder}/figures.toml has no [${name}].`);
  const { data: plan, error } = planSchema(rule).safeParse(table);
  if (error) throw new Error(`${folder}/figures.toml, [${name}]: ${z.prettifyError(error)}`);
  const toy = makeToy(rule, plan);
  const escaped = markdown.utils.escapeHtml;
  return `<div class="toy" id="toy-${name}" data-plan="${escaped(JSON.stringify(plan))}" data-pagefind-ignore><fieldset disabled>
<legend>${escaped(plan.title)}</legend><div class="toy-body">${toy.html()}</div>
<div class="toy-end"><p role="status">${toy.status()}</p><button class="again">Start again</button></div></fieldset></div>\n`;
}
