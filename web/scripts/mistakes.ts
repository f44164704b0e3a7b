// Each cause's scene, broken or fixed. They share one context, and each starts as it scrolls into view.
import { Bench } from "../exercises/bench.ts";
import type { Frame } from "../exercises/exercise.ts";
import { part, whenOnScreen } from "../figure/dom.ts";

async function start(cause: HTMLElement): Promise<void> {
  const frames: Record<string, Frame> = JSON.parse(cause.dataset.frames ?? "");
  const bench = await Bench.start(part(cause, ".figure"), frames.broken);
  bench.inspect();
  const versions = part<HTMLFieldSetElement>(cause, ".versions fieldset");
  const buttons = versions.querySelectorAll("button");
  for (const button of buttons) {
    button.onclick = () => {
      bench.show(frames[button.value], ...bench.outlook);
      for (const other of buttons) other.ariaPressed = `${other === button}`;
    };
  }
  versions.disabled = false;
}

for (const cause of document.querySelectorAll<HTMLElement>(".cause")) {
  let started = false;
  whenOnScreen(cause, (onScreen) => {
    if (!onScreen || started) return;
    started = true;
    void start(cause);
  });
}
