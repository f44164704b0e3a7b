// Connects a toy's markup, which the build has already drawn, to the pointer and the keyboard.
import { element, part, setText } from "../figure/dom.ts";
import { height, width } from "./board.ts";
import { PaintToy } from "./paint.ts";
import type { Rule } from "./rule.ts";
import type { Plan, Toy } from "./toy.ts";
import { makeToy } from "./toys.ts";

const arrows: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function cellUnder(body: HTMLElement, { clientX, clientY }: PointerEvent): number | undefined {
  for (const grid of body.querySelectorAll(".canvas svg")) {
    const box = grid.getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) / box.width) * width);
    const y = Math.floor(((clientY - box.top) / box.height) * height);
    if (x >= 0 && x < width && y >= 0 && y < height) return y * width + x;
  }
  return undefined;
}

function connectPainting(body: HTMLElement, toy: () => PaintToy, refresh: () => void): void {
  let stroke: Set<number> | undefined;
  const extend = (event: PointerEvent) => {
    const cell = cellUnder(body, event);
    if (!stroke || cell === undefined || stroke.has(cell)) return;
    stroke.add(cell);
    toy().paint([cell]);
    refresh();
  };
  body.onpointerdown = (event) => {
    if (event.button !== 0 || cellUnder(body, event) === undefined) return;
    body.setPointerCapture(event.pointerId);
    stroke = new Set();
    extend(event);
  };
  body.onpointermove = extend;
  body.onpointerup = body.onpointercancel = () => {
    stroke = undefined;
  };
  body.onkeydown = (event) => {
    if (!(event.target as Element).matches(".canvas")) return;
    if (event.key in arrows) toy().moveCursor(...arrows[event.key]);
    else if (event.key === " " || event.key === "Enter") toy().paint([toy().cursor]);
    else return;
    event.preventDefault();
    refresh();
  };
}

export function mountToy(rule: Rule, root: HTMLElement): void {
  const plan: Plan = JSON.parse(root.dataset.plan ?? "");
  const body = part(root, ".toy-body");
  const status = part(root, "[role=status]");
  let toy: Toy = makeToy(rule, plan);

  const rebuild = () => {
    body.innerHTML = toy.html();
    setText(status, toy.status());
  };
  // Leaves the controls alone, so that the one in use keeps its focus and its caret.
  const refresh = () => {
    const fresh = element("div", { innerHTML: toy.html() }).querySelectorAll("[data-slot]");
    body.querySelectorAll("[data-slot]").forEach((slot, index) => {
      if (slot.innerHTML !== fresh[index].innerHTML) slot.innerHTML = fresh[index].innerHTML;
    });
    setText(status, toy.status());
  };

  body.oninput = ({ target }) => {
    const input = target as HTMLInputElement;
    if (!input.validity.valid) return setText(status, "That is not a whole number from 0 to 255.");
    const value = { checkbox: input.checked, number: input.valueAsNumber }[input.type] ?? input.value;
    Reflect.set(toy.subject(input.dataset.of ?? ""), input.name, value);
    refresh();
  };
  body.onclick = ({ target }) => {
    const button = (target as Element).closest("button");
    if (!button) return;
    let { action = "" } = button.dataset;
    if (button.dataset.of) {
      const subject = toy.subject(button.dataset.of);
      Reflect.set(subject, button.name, Reflect.get(subject, button.name) ^ Number(button.value));
    } else {
      action = toy.press?.(action, Number(button.value)) ?? action;
    }
    rebuild();
    part(body, `[data-action="${action}"]`).focus({ preventScroll: true });
  };
  part(root, ".again").onclick = () => {
    toy = makeToy(rule, plan);
    rebuild();
  };
  if (toy instanceof PaintToy) connectPainting(body, () => toy as PaintToy, refresh);
  // A browser may have put back what the controls held before a reload.
  rebuild();
  part<HTMLFieldSetElement>(root, "fieldset").disabled = false;
}
