// What the fields of a pass are called on the page, and the words that they take: see common/inspect/edits.cpp.

export const comparisons = "never less equal less_equal greater not_equal greater_equal always".split(" ");
export const operations =
  "keep zero replace increment_clamp decrement_clamp invert increment_wrap decrement_wrap".split(" ");

export type FieldKind = "switch" | "integer" | "bits" | "place" | string[];

const passFields: Record<string, [label: string, kind: FieldKind]> = {
  enabled: ["Stencil test", "switch"],
  compare: ["Compare", comparisons],
  ref: ["Reference", "integer"],
  read_mask: ["Read mask", "bits"],
  write_mask: ["Write mask", "bits"],
  fail: ["If stencil fails", operations],
  depth_fail: ["If depth fails", operations],
  pass: ["If both pass", operations],
  depth_test: ["Depth test", "switch"],
  depth_compare: ["Depth compare", comparisons],
  depth_write: ["Write depth", "switch"],
  color_write: ["Write colour", "switch"],
  cull: ["Cull", ["none", "back", "front", "both"]],
  front_face: ["Front face", ["ccw", "cw"]],
  blend: ["Blend", ["off", "alpha", "premultiplied", "add", "multiply"]],
  clear_value: ["Stencil value", "integer"],
  skip: ["Skip this pass", "switch"],
  before: ["Draw it", "place"],
};

/** "volume.back.depth_fail" in its parts. Unknown fields give no `kind`. */
export function readEdit(control: string) {
  const [key, ...rest] = control.split(".");
  const field = rest.at(-1) ?? "";
  const side = rest.length > 1 ? (rest[0] as "front" | "back") : undefined;
  const [label, kind] = passFields[field] ?? [field];
  return { key, field, side, kind, label: side ? `${label} (${side} faces)` : label };
}
