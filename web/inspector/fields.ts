// Labelled controls. Each is made once and then shown new values, so that it keeps the focus.
import { element, setText } from "../figure/dom.ts";

export interface Field<Value> {
  row: HTMLElement;
  show(value: Value): void;
}

type Change = (value: string) => void;

export function choice(label: string, name: string, choices: string[], change: Change): Field<string> {
  const select = element("select", { name, onchange: () => change(select.value) });
  const add = (value: string) => select.add(new Option(value.replaceAll("_", " "), value));
  choices.forEach(add);
  return {
    row: element("label.field", {}, element("span", {}, label), select),
    show(value) {
      if (![...select.options].some((option) => option.value === value)) add(value);
      if (select.value !== value) select.value = value;
    },
  };
}

export function toggle(label: string, name: string, change: Change): Field<boolean> {
  const box = element("input", {
    type: "checkbox",
    name,
    onchange: () => change(box.checked ? "on" : "off"),
  });
  return {
    row: element("label.toggle", {}, box, label),
    show(value) {
      box.checked = value;
    },
  };
}

export function integer(label: string, name: string, change: Change): Field<number> {
  const input = element("input", { type: "number", name, oninput: () => input.value && change(input.value) });
  let shown = "";
  input.onblur = () => {
    input.value = shown;
  };
  return {
    row: element("label.field", {}, element("span", {}, label), input),
    show(value) {
      // What the reader is halfway through typing is left alone.
      if (document.activeElement !== input || (shown !== `${value}` && input.valueAsNumber !== value)) {
        input.value = `${value}`;
      }
      shown = `${value}`;
    },
  };
}

export function slider(
  label: string,
  name: string,
  range: Partial<HTMLInputElement>,
  change: Change,
): Field<number> {
  const input = element("input", { type: "range", name, ...range, oninput: () => change(input.value) });
  const number = element("span.number", { ariaHidden: "true" });
  return {
    row: element("label.field.slider", {}, element("span", {}, label), input, number),
    show(value) {
      input.value = `${value}`;
      setText(number, `${Number(value.toFixed(2))}`);
    },
  };
}

export function bits(label: string, name: string, change: Change): Field<number> {
  const hex = (mask: number) => `0x${mask.toString(16).toUpperCase().padStart(2, "0")}`;
  let held = 0;
  const show = (mask: number) => {
    held = mask;
    setText(number, hex(mask));
    buttons.forEach((button, place) => {
      button.ariaPressed = `${(mask & (0x80 >> place)) !== 0}`;
    });
  };
  const buttons = [7, 6, 5, 4, 3, 2, 1, 0].map((bit) => {
    const onclick = () => {
      show(held ^ (1 << bit));
      change(hex(held));
    };
    return element("button", { name, ariaLabel: `${label}, bit ${bit}`, onclick });
  });
  const number = element("span.number");
  const row = element(
    "div.bits",
    { role: "group", ariaLabel: label },
    element("span", {}, label),
    number,
    ...buttons,
  );
  return { row, show };
}
