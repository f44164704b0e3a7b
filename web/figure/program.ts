// Runs a sample that has a main() and a loop of its own, and so no bridge, options or inspector.
import { element, part, prefersStillness } from "./dom.ts";
import { loadModule, markFirstFrame } from "./module.ts";
import { Screen } from "./screen.ts";

interface Program {
  pauseMainLoop(): void;
  resumeMainLoop(): void;
}

export async function runProgram(root: HTMLElement): Promise<void> {
  const play = part<HTMLButtonElement>(root, ".play");
  let program: Program | undefined;
  let paused = prefersStillness();
  let drawn = false;
  let looping = true;

  const update = () => {
    play.ariaLabel = paused ? "Play" : "Pause";
    const wanted = !paused && screen.visible;
    if (!program || !drawn || wanted === looping) return;
    looping = wanted;
    if (wanted) program.resumeMainLoop();
    else program.pauseMainLoop();
  };
  const screen = new Screen(root, () => {
    // SDL wipes the canvas when the window changes size, so even a paused program draws once more.
    if (program && !looping && screen.visible) {
      looping = true;
      program.resumeMainLoop();
    }
    if (!screen.visible) update();
  });
  play.onclick = () => {
    paused = !paused;
    update();
  };

  const start = async () => {
    // SDL's listeners, which would stop the page from scrolling, get no events: see .picture canvas in the CSS.
    const canvas = element("canvas", { id: "canvas" });
    const { title } = document;
    const postMainLoop = () => {
      drawn = true;
      root.classList.add("live");
      markFirstFrame();
      queueMicrotask(update);
    };
    screen.show(canvas);
    screen.say("");
    root.classList.remove("live");
    [program, drawn, looping] = [undefined, false, true];
    try {
      if (!canvas.getContext("webgl2", { stencil: true, alpha: false })) {
        throw new Error(
          "No WebGL2. Turn on graphics acceleration in the browser's settings, or try another browser.",
        );
      }
      program = await loadModule<Program>(root.dataset.sample ?? "", { canvas, postMainLoop });
    } catch (error) {
      screen.show();
      return screen.say((error as Error).message, start);
    }
    document.title = title;
    part<HTMLFieldSetElement>(root, "fieldset").disabled = false;
    canvas.addEventListener("webglcontextlost", () => {
      program?.pauseMainLoop();
      void start();
    });
  };
  await start();
}
