// The slider over a frame's passes, and the sentence under it.
import { part, setText } from "./dom.ts";
import type { Figure } from "./figure.ts";
import { currentPlace, goToPlace } from "./steps.ts";

export function connectTimeline(figure: Figure, root: HTMLElement): void {
  const slider = part<HTMLInputElement>(root, ".timeline");
  const [heading, sentence] = root.querySelectorAll<HTMLElement>(".now > *");
  let changed = true;

  const update = () => {
    const { passes, groups } = figure.describe();
    const place = currentPlace(figure);
    const pass = passes[place];
    const group = groups.find(({ key }) => key === pass?.parent);
    const title = pass
      ? `Pass ${pass.pass}: ${pass.name}${group ? ` · ${group.name}` : ""}`
      : "The whole frame";
    slider.max = `${passes.length}`;
    slider.value = `${place}`;
    slider.ariaValueText = title;
    slider.style.setProperty("--places", slider.max);
    slider.style.setProperty("--place", slider.value);
    slider.classList.toggle("crowded", passes.length > 40);
    setText(heading, title);
    const unseen = pass?.draws && !pass.color_write && figure.status.view === "color" && !figure.status.ghost;
    const words = pass?.words ?? "Drag the timeline back to watch it being drawn, pass by pass.";
    setText(sentence, unseen ? `${words} Choose another view to see it.` : words);
    changed = false;
  };

  figure.on("change", () => {
    changed = true;
  });
  // Passes come and go as a scene moves, which matters only to a reader who is stepping or about to.
  figure.on("refresh", () => (changed || figure.status.step) && update());
  slider.onpointerenter = slider.onfocus = update;
  slider.oninput = () => {
    goToPlace(figure, slider.valueAsNumber);
    update();
  };
}
