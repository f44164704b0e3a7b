// The controls that an exercise offers, grouped by pass. They show the figure's own state.
import { element, setText } from "../figure/dom.ts";
import type { Description, Pass } from "../figure/reports.ts";
import { isWithin } from "../figure/steps.ts";
import { bits, choice, type Field, integer, toggle } from "../inspector/fields.ts";
import { parameterField } from "../inspector/parameters.ts";
import { readEdit } from "../inspector/pass-fields.ts";
import { whenDifferent } from "../inspector/view.ts";
import { type Blank, type Exercise, isEdit } from "./exercise.ts";

type Change = (value: string) => void;
type Show = (frame: Description, blanks: Map<string, string>) => void;

function blankField({ label, choices }: Blank, name: string, change: Change): Field<string> {
  const input = choices
    ? element("select", { name }, ...Object.keys(choices).map((text) => new Option(text, text)))
    : element("textarea", { name, rows: 5, spellcheck: false, autocapitalize: "off" });
  input.oninput = () => change(input.value);
  return {
    row: element("label.blank", {}, element("span", {}, label), input),
    show(value) {
      if (input.value.trim() !== value) input.value = value;
    },
  };
}

function placeField(label: string, name: string, change: Change): Field<[Pass, Description]> {
  const select = element("select", { name, onchange: () => change(select.value) });
  const list = whenDifferent((places: string[][]) =>
    select.replaceChildren(...places.map(([key, text]) => new Option(text, key))),
  );
  return {
    row: element("label.field", {}, element("span", {}, label), select),
    show([pass, { passes, groups }]) {
      const first = (key: string) => passes.findIndex((one) => isWithin(one.key, key));
      const siblings = [...passes, ...groups]
        .filter(({ key, parent }) => parent === pass.parent && key !== pass.key && key !== "clear")
        .sort((a, b) => first(a.key) - first(b.key));
      list([...siblings.map(({ key, name }) => [key, `before “${name}”`]), ["end", "last"]]);
      select.value = siblings.find(({ key }) => first(key) > first(pass.key))?.key ?? "end";
    },
  };
}

function passField(control: string, change: Change): Field<[Pass, Description]> {
  const { field, side, label, kind } = readEdit(control);
  if (kind === "place") return placeField(label, control, change);
  const made: Field<never> = Array.isArray(kind)
    ? choice(label, control, kind, change)
    : { switch: toggle, integer, bits }[kind](label, control, change);
  const read = (pass: Pass) => {
    const face = pass.stencil[side ?? "front"];
    const write_mask = (pass.draws ? undefined : pass.clear_write_mask) ?? face.write_mask;
    const values = { ...pass, ...face, enabled: pass.stencil.enabled, ref: pass.ref_as_written, write_mask };
    return values[field as keyof typeof values];
  };
  return { row: made.row, show: ([pass]) => made.show(read(pass) as never) };
}

/** Fills `place`, and returns the function that brings the controls up to date. */
export function makeControls(
  { controls, blanks }: Exercise,
  start: Description,
  place: HTMLElement,
  change: (control: string, value: string) => void,
): Show {
  const shows: Show[] = [];
  const boxes = new Map<string, HTMLFieldSetElement>();
  const withPass = (key: string, show: (pass: Pass, frame: Description) => void) =>
    shows.push((frame) => {
      const pass = frame.passes.find((one) => one.key === key);
      if (pass) show(pass, frame);
    });
  const boxOf = (key: string) => {
    const box = boxes.get(key) ?? place.appendChild(element("fieldset", {}, element("legend")));
    if (!boxes.has(key))
      withPass(key, (pass) => setText(box.children[0] as HTMLElement, `Pass ${pass.pass}: ${pass.name}`));
    boxes.set(key, box);
    return box;
  };

  for (const control of controls) {
    const tell = (value: string) => change(control, value);
    const parameter = ({ parameters }: Description) => parameters.find(({ name }) => name === control);
    const declared = parameter(start);
    if (isEdit(control)) {
      const { key } = readEdit(control);
      const { row, show } = passField(control, tell);
      boxOf(key).append(row);
      withPass(key, (pass, frame) => show([pass, frame]));
    } else if (declared) {
      const { row, show } = parameterField(declared, tell);
      place.append(row);
      shows.push((frame) => show((parameter(frame) ?? declared).value));
    } else {
      const { row, show } = blankField(blanks[control], control, tell);
      place.append(row);
      shows.push((_, values) => show(values.get(control) ?? ""));
    }
  }
  return (frame, values) => {
    for (const show of shows) show(frame, values);
  };
}
