// Every field of one pass's state. The words and field names are those of common/inspect/edits.cpp.
import { element, setText } from "../figure/dom.ts";
import type { Option, Pass } from "../figure/reports.ts";
import { currentPlace } from "../figure/steps.ts";
import { bits, choice, type Field, integer, toggle } from "./fields.ts";
import { comparisons, operations } from "./pass-fields.ts";
import { type View, whenDifferent } from "./view.ts";

const faceFields = [
  ["compare", "Compare", comparisons],
  ["fail", "If stencil fails", operations],
  ["depth_fail", "If depth fails", operations],
  ["pass", "If both pass", operations],
] as const;

const facesDiffer = ({ stencil }: Pass) =>
  faceFields.some(([name]) => stencil.front[name] !== stencil.back[name]);

export const passEditorView: View = (figure, place) => {
  let pass: Pass;
  let chosen = "";
  let lastStep = "";
  let separate = false;
  const shows: (() => void)[] = [];

  const edit = (name: string, value: string): Option => ["edit", `${pass.key}.${name}=${value}`];
  const editing = (name: string) => (value: string) => figure.set(edit(name, value));
  const bound = <Value>(field: Field<Value>, read: () => Value) => {
    shows.push(() => field.show(read()));
    return field.row;
  };
  const section = (title: string, shown: () => boolean, ...rows: HTMLElement[]) => {
    const box = element("fieldset", {}, element("legend", {}, title), ...rows);
    shows.push(() => {
      box.hidden = !shown();
    });
    return box;
  };
  const button = (label: string, option: () => Option | false) => {
    const made = element("button", {}, label);
    made.onclick = () => {
      const wanted = option();
      if (wanted) figure.set(wanted);
    };
    // Not `disabled`, which would drop the focus.
    shows.push(() => {
      made.ariaDisabled = `${!option()}`;
    });
    return made;
  };
  const flag = (label: string, name: "skip" | "depth_test" | "depth_write" | "color_write") =>
    bound(toggle(label, name, editing(name)), () => pass[name]);
  const word = (label: string, name: "depth_compare" | "cull" | "front_face" | "blend", words: string[]) =>
    bound(choice(label, name, words, editing(name)), () => pass[name]);
  const mask = (label: string, name: "read_mask" | "write_mask") =>
    bound(bits(label, name, editing(name)), () => pass.stencil.front[name]);
  const face = (side: "front" | "back", prefix = "") =>
    faceFields.map(([name, label, words]) =>
      bound(choice(label, prefix + name, words, editing(prefix + name)), () => pass.stencil[side][name]),
    );
  const move = (text?: string): Option | false => text !== undefined && ["edit", text];
  const edited = (start: string) =>
    figure.status.address.some(([name, text]) => name === "edit" && text.startsWith(start));
  const draws = () => pass.draws > 0;
  const twoSided = () => separate || facesDiffer(pass);
  const setTwoSided = (value: string) => {
    separate = value === "on";
    const differing = faceFields.filter(([name]) => pass.stencil.front[name] !== pass.stencil.back[name]);
    figure.set(...differing.map(([name]) => edit(name, pass.stencil.front[name])));
  };

  const picker = element("select.which", { ariaLabel: "The pass to change", name: "which" });
  picker.onchange = () => {
    [chosen, separate] = [picker.value, false];
    update();
  };
  const listPasses = whenDifferent((rows: string[][]) =>
    picker.replaceChildren(...rows.map(([key, label]) => element("option", { value: key }, label))),
  );
  const sentence = element("p.sentence");

  const controls = [
    picker,
    sentence,
    section(
      "Clear",
      () => pass.clear_value !== null,
      bound(integer("Stencil value", "clear_value", editing("clear_value")), () => pass.clear_value ?? 0),
    ),
    section(
      "Bits that the clear may change",
      () => pass.clear_value !== null && !draws(),
      bound(bits("Write mask", "clear_write_mask", editing("write_mask")), () => pass.clear_write_mask ?? 0),
    ),
    section(
      "Stencil",
      draws,
      bound(toggle("Stencil test", "enabled", editing("enabled")), () => pass.stencil.enabled),
      bound(integer("Reference", "ref", editing("ref")), () => pass.ref_as_written),
    ),
    section("Both faces", () => draws() && !twoSided(), ...face("front")),
    section("Front faces", () => draws() && twoSided(), ...face("front", "front.")),
    section("Back faces", () => draws() && twoSided(), ...face("back", "back.")),
    section("Masks", draws, mask("Read mask", "read_mask"), mask("Write mask", "write_mask")),
    section(
      "Faces",
      draws,
      bound(toggle("Treat the two faces differently", "two_sided", setTwoSided), twoSided),
      word("Cull", "cull", ["none", "back", "front", "both"]),
      word("Front face", "front_face", ["ccw", "cw"]),
    ),
    section(
      "Depth and colour",
      draws,
      flag("Depth test", "depth_test"),
      word("Depth compare", "depth_compare", comparisons),
      flag("Write depth", "depth_write"),
      flag("Write colour", "color_write"),
      word("Blend", "blend", ["off", "alpha", "premultiplied", "add", "multiply"]),
    ),
    section(
      "In the frame",
      () => true,
      flag("Skip this pass", "skip"),
      element(
        "div.buttons",
        {},
        button("Move earlier", () => move(pass.move_earlier)),
        button("Move later", () => move(pass.move_later)),
        button("Restore this pass", () => edited(`${pass.key}.`) && ["reset", pass.key]),
        button("Restore all", () => edited("") && ["reset", "edits"]),
      ),
    ),
  ];

  // The editor follows the timeline, but another pass can be chosen, to change it and watch the whole frame.
  const update = () => {
    const { passes } = figure.describe();
    const { step } = figure.status;
    if (step && step !== lastStep) [chosen, separate] = [passes[currentPlace(figure)]?.key ?? chosen, false];
    lastStep = step;
    pass =
      passes.find(({ key }) => key === chosen) ?? passes.find(({ stencil }) => stencil.enabled) ?? passes[0];
    chosen ||= pass.key;
    listPasses(passes.map(({ key, pass, name }) => [key, `Pass ${pass}: ${name}`]));
    if (picker.value !== pass.key) picker.value = pass.key;
    setText(sentence, pass.words);
    for (const show of shows) show();
    // Not sooner: until now they had no pass to change.
    if (!picker.isConnected) place.append(...controls);
  };
  return update;
};
