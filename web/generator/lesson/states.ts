// A state as code in every API, printed by the converter.
import type { Pass } from "../../figure/reports.ts";
import { ask } from "./programs.ts";

export interface Api {
  dialect: string;
  title: string;
}

export function apis(): Api[] {
  const all: Api[] = JSON.parse(ask("convert", ["--reference"]));
  return all.map(({ dialect, title }) => ({ dialect, title }));
}

/** The code in each dialect, or where an API cannot express it, the converter's reason as a comment. */
export function inEveryApi(code: string, from: string): Record<string, string> {
  ask("convert", ["--from", from], code);
  const printed = apis().map(({ dialect }) => {
    try {
      return [dialect, ask("convert", ["--from", from, "--to", dialect], code)];
    } catch (error) {
      return [dialect, (error as Error).message.replace(/^(error: )?/gm, "// ")];
    }
  });
  return Object.fromEntries(printed);
}

/** A pass's state in the project's own dialect, for the converter to read. */
export function labCode(pass: Pass): string {
  const named = (type: string, word: string) =>
    `${type}::${word.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase())}`;
  const face = (side: "front" | "back") => {
    const { compare, ref, read_mask, write_mask, fail, depth_fail, pass: both } = pass.stencil[side];
    return `.${side} = {.compare = ${named("Compare", compare)}, .ref = ${ref}, .read_mask = ${read_mask},
      .write_mask = ${write_mask}, .fail = ${named("Op", fail)}, .depth_fail = ${named("Op", depth_fail)},
      .pass = ${named("Op", both)}}`;
  };
  return `State{
    .stencil = {.enabled = ${pass.stencil.enabled}, ${face("front")}, ${face("back")}},
    .depth = {.test = ${pass.depth_test}, .compare = ${named("Compare", pass.depth_compare)}, .write = ${pass.depth_write}},
    .color_write = ${pass.color_write}, .cull = ${named("Cull", pass.cull)},
    .front_face = Winding::${pass.front_face === "cw" ? "Clockwise" : "CounterClockwise"},
    .blend = blend::${pass.blend}};`;
}
