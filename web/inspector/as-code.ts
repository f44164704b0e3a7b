// One pass in the reader's API, or the whole frame as GL calls.
import { CodeBox, frameCode, passCode } from "../converter/code-box.ts";
import { element } from "../figure/dom.ts";
import { currentPlace } from "../figure/steps.ts";
import { type View, whenDifferent } from "./view.ts";

export const codeView: View = (figure, place) => {
  const picker = element("select.which", { ariaLabel: "The pass to show as code", name: "code-of" });
  const box = new CodeBox();
  place.append(picker, box.root);
  const listPasses = whenDifferent((rows: string[][]) =>
    picker.replaceChildren(...rows.map(([key, label]) => element("option", { value: key }, label))),
  );

  let chosen: string | undefined;
  let lastStep = "";
  const update = () => {
    const { passes } = figure.describe();
    const { step } = figure.status;
    if (step && step !== lastStep) chosen = passes[currentPlace(figure)]?.key;
    lastStep = step;
    const pass = passes.find(({ key }) => key === chosen) ?? passes.find(({ stencil }) => stencil.enabled);
    const key = chosen === "" ? "" : (pass?.key ?? "");
    listPasses([
      ["", "The whole frame as GL calls"],
      ...passes.map(({ key, pass, name }) => [key, `Pass ${pass}: ${name}`]),
    ]);
    if (picker.value !== key) picker.value = key;
    box.label = key ? "This pass as" : "Your API";
    void box.show(key ? passCode(figure, key) : frameCode(figure));
  };
  picker.onchange = () => {
    chosen = picker.value;
    update();
  };
  return update;
};
