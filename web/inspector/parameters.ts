// A control for each parameter that the sample declares.
import { element } from "../figure/dom.ts";
import type { Parameter } from "../figure/reports.ts";
import { choice, type Field, slider, toggle } from "./fields.ts";
import { type View, whenDifferent } from "./view.ts";

export function parameterField(
  parameter: Parameter,
  change: (value: string) => void,
): Field<string | number> {
  const { name, label, choices, min = 0, max = 1, whole } = parameter;
  if (`${choices}` === "off,on") {
    const { row, show } = toggle(label, name, change);
    return { row, show: (value) => show(value === "on") };
  }
  if (choices) return choice(label, name, choices, change);
  const step = whole ? 1 : 10 ** Math.round(Math.log10((max - min) / 100));
  return slider(label, name, { min: `${min}`, max: `${max}`, step: `${step}` }, change);
}

export const parametersView: View = (figure, place) => {
  let fields: Field<string | number>[] = [];
  const build = whenDifferent<string[]>(() => {
    const { parameters } = figure.describe();
    fields = parameters.map((parameter) =>
      parameterField(parameter, (value) => figure.set(["set", `${parameter.name}=${value}`])),
    );
    const rows = (tucked: boolean) =>
      fields.filter((_, i) => parameters[i].tucked === tucked).map(({ row }) => row);
    const more = element("details.more", {}, element("summary", {}, "Camera and more"), ...rows(true));
    more.hidden = rows(true).length === 0;
    const reset = element(
      "button",
      { onclick: () => figure.set(["reset", "parameters"]) },
      "Reset the scene",
    );
    place.replaceChildren(...rows(false), more, element("div.buttons", {}, reset));
  });
  return () => {
    const { parameters } = figure.describe();
    build(parameters.map(({ name }) => name));
    parameters.forEach(({ value, shown }, i) => {
      fields[i].show(value);
      fields[i].row.hidden = !shown;
    });
  };
};
