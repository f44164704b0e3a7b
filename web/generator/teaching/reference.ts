// The reference page, from the converter's tables: a card for each API, and tables across all of them.
import type { Face } from "../../figure/reports.ts";
import { ask } from "../lesson/programs.ts";

type Words = Record<string, { name: string; number: number | null }>;
type Vocabulary = "compare" | "operation" | "depth_compare" | "cull" | "channel" | "factor" | "equation";

interface Api extends Record<Vocabulary, Words> {
  dialect: string;
  title: string;
  fields: Record<string, string[]>;
  defaults: ({ stencil: { enabled: boolean; front: Face } } & Record<string, unknown>) | null;
  faces_may_differ_in: string;
  large_reference: string;
  needs: Record<string, string>;
}

const meanings: Record<string, string> = {
  less: "ref < stored",
  equal: "ref = stored",
  less_equal: "ref ≤ stored",
  greater: "ref > stored",
  not_equal: "ref ≠ stored",
  greater_equal: "ref ≥ stored",
  replace: "write the reference",
  increment_clamp: "+1, stop at 255",
  decrement_clamp: "−1, stop at 0",
  invert: "flip the bits",
  increment_wrap: "+1, wrap to 0",
  decrement_wrap: "−1, wrap to 255",
};

const stencilFields: Record<string, string> = {
  enabled: "stencil test on",
  compare: "comparison",
  ref: "reference",
  read_mask: "read mask",
  write_mask: "write mask",
  fail: "if stencil fails",
  depth_fail: "if depth fails",
  pass: "if both pass",
  two_sided: "two-sided",
};

const otherFields: Record<string, string> = {
  color_write: "colour mask",
  cull_test: "culling on",
  source: "blend source",
  destination: "blend destination",
  equation: "blend equation",
  ...Object.fromEntries(["x", "y", "width", "height"].map((name) => [name, `scissor ${name}`])),
  ...Object.fromEntries(["red", "green", "blue", "alpha"].map((name) => [name, `write ${name}`])),
};

const spaced = (word: string) => word.replaceAll("_", " ");

function defaultOf(api: Api, field: string): string {
  if (!api.defaults) return "";
  // WebGPU has no defaults for these, and the converter's values for them are only its reading of a snippet.
  if (api.dialect === "webgpu" && ["depth_test", "depth_compare", "depth_write"].includes(field)) return "";
  const { stencil, ...rest } = api.defaults;
  const value = { ...rest, ...stencil.front, enabled: stencil.enabled }[field.replace("back.", "")];
  if (typeof value === "boolean") return value ? "on" : "off";
  if (field.endsWith("_mask")) return value === 255 ? "all ones" : `${value}`;
  return spaced(`${value ?? ""}`);
}

function card(api: Api) {
  const words = (kind: Vocabulary, meaningOf = spaced) =>
    Object.entries(api[kind]).map(([word, { name, number }]) => ({
      meaning: meaningOf(word),
      name,
      number:
        number !== null && number > 255 && /gl$/.test(api.dialect)
          ? `0x${number.toString(16).toUpperCase().padStart(4, "0")}`
          : number,
    }));
  const row = (field: string, meaning: string) => ({
    meaning,
    names: api.fields[field],
    initial: defaultOf(api, field),
  });
  const own = Object.entries(stencilFields).map(([field, meaning]) => row(field, meaning));
  const back = Object.entries(stencilFields).map(([field, meaning]) =>
    row(`back.${field}`, `back: ${meaning}`),
  );
  const explained = (word: string) => meanings[word] ?? word;
  return {
    ...api,
    comparisons: words("compare", explained),
    operations: words("operation", explained),
    stencil: [...own, ...back].filter(({ names }) => names),
    others: Object.keys(api.fields)
      .filter((field) => !(field.replace("back.", "") in stencilFields))
      .map((field) => row(field, otherFields[field] ?? spaced(field))),
    otherWords: [
      { title: "Depth comparison", rows: words("depth_compare") },
      { title: "Faces culled", rows: words("cull") },
      { title: "Colour channel", rows: words("channel") },
      { title: "Blend factor", rows: words("factor") },
      { title: "Blend equation", rows: words("equation") },
    ].filter(({ rows }) => rows.length > 0),
    initially: Object.fromEntries(
      ["depth_test", "depth_compare", "depth_write", "cull", "front_face"].map((field) => [
        field,
        defaultOf(api, field) || "none set",
      ]),
    ),
  };
}

export function presentReference() {
  const apis: Api[] = JSON.parse(ask("convert", ["--reference"]));
  return apis.map(card);
}
