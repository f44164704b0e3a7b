// The markup of a toy's controls. Every text here comes from the repository, never from the reader.
import type { Rule } from "./rule.ts";

const labels: Record<string, string> = {
  enabled: "Stencil test on",
  compare: "Comparison",
  ref: "Reference",
  read_mask: "Read mask",
  write_mask: "Write mask",
  fail: "Stencil fails",
  depth_fail: "Depth fails",
  pass: "Both pass",
  depth_test: "Test depth",
  depth_write: "Write depth",
  color_write: "Write colour",
  stored: "Stored",
  hidden: "The fragment is behind something",
  has_stencil: "The window has a stencil buffer",
};

export const spaced = (name: string) => name.replaceAll("_", " ");

/** The control for `subject[name]`. `of` tells the toy which subject that is. */
export function control(rule: Rule, subject: object, of: string, name: string, label = labels[name]): string {
  const value = Reflect.get(subject, name);
  const tie = `name="${name}" data-of="${of}"`;
  if (typeof value === "boolean")
    return `<label class="tick"><input type="checkbox" ${tie}${value ? " checked" : ""}>${label}</label>`;
  if (typeof value === "number")
    return `<label><span>${label}</span><input type="number" min="0" max="255" required ${tie} value="${value}"></label>`;
  const options = (name === "compare" ? rule.comparisons : rule.operations).map(
    (word) => `<option value="${word}"${word === value ? " selected" : ""}>${spaced(word)}</option>`,
  );
  return `<label><span>${label}</span><select ${tie}>${options.join("")}</select></label>`;
}

export function controls(rule: Rule, subject: { controls: string[] }, of: string): string {
  const all = subject.controls.map((name) => control(rule, subject, of, name));
  return all.length > 0 ? `<div class="controls">${all.join("")}</div>` : "";
}

const bits = [128, 64, 32, 16, 8, 4, 2, 1];

/** A byte to read. The bits outside `mask` are struck out. */
export function byte(label: string, value: number, mask = 255): string {
  const cells = bits.map(
    (bit) => `<i class="${value & bit ? "on" : ""}${mask & bit ? "" : " masked"}">${value & bit ? 1 : 0}</i>`,
  );
  return `<div class="byte"><span>${label}</span><div><span class="bit-row" aria-hidden="true">${cells.join("")}</span><b>${value}</b></div></div>`;
}

/** A byte to change, as a number or bit by bit. */
export function byteControl(subject: object, of: string, name: string): string {
  const value = Reflect.get(subject, name);
  const cells = bits.map(
    (bit) =>
      `<button name="${name}" data-of="${of}" data-action="flip ${name} ${bit}" value="${bit}" aria-label="${labels[name]}, bit ${bit}: ${value & bit ? 1 : 0}" aria-pressed="${Boolean(value & bit)}">${value & bit ? 1 : 0}</button>`,
  );
  return `<div class="byte"><span>${labels[name]}</span><div><span class="bit-row" data-slot>${cells.join("")}</span><input type="number" min="0" max="255" required name="${name}" data-of="${of}" value="${value}" aria-label="${labels[name]}"></div></div>`;
}
