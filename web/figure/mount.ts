// Brings a figure's markup to life. Every part of it but the picture is optional.
import { copyText, part } from "./dom.ts";
import { Figure } from "./figure.ts";
import { listenToKeyboard, pickMiddle, togglePause } from "./keyboard.ts";
import { listenToPointer } from "./pointer.ts";
import { writeQuery } from "./query.ts";
import { connectTimeline } from "./timeline.ts";

export function mountFigure(root: HTMLElement, query?: string): Figure {
  const figure = new Figure(root, query);
  void figure.ready.then(() => {
    listenToPointer(figure);
    listenToKeyboard(figure);
    if (root.querySelector(".timeline")) connectTimeline(figure, root);
    connectButtons(figure, root);
    if (root.querySelector(".panel")) {
      connectPicker(figure, root);
      inspectOnDemand(figure, root);
    }
    for (const controls of root.querySelectorAll("fieldset")) controls.disabled = false;
  });
  return figure;
}

export function connectButtons(figure: Figure, root: HTMLElement): void {
  const play = root.querySelector<HTMLElement>(".play");
  const copy = root.querySelector<HTMLElement>(".copy-link");
  const views = [...root.querySelectorAll<HTMLButtonElement>(".views button")];
  play?.addEventListener("click", () => togglePause(figure));
  copy?.addEventListener("click", () => {
    void copyText(copy, new URL(`?${writeQuery(figure.options(true))}`, location.href).href);
  });
  for (const view of views) view.onclick = () => void figure.set(["view", view.value]);

  const update = () => {
    if (play) play.ariaLabel = figure.status.paused ? "Play" : "Pause";
    for (const view of views) view.ariaPressed = `${view.value === figure.status.view}`;
  };
  figure.on("change", update);
  update();
}

// The inspector's views are downloaded once the reader reaches for them, or the options call for them.
function inspectOnDemand(figure: Figure, root: HTMLElement): void {
  let asked = false;
  const load = () => {
    if (asked) return;
    asked = true;
    import("../inspector/inspector.ts").then(
      ({ connectInspector }) => connectInspector(figure, root),
      () => figure.screen.say("The inspector did not load. Check the connection, then reload the page."),
    );
  };
  figure.on("refresh", () => {
    const wanted = ["set", "edit", "view", "ghost", "explain"];
    if (root.querySelector(".panel [open]") || figure.status.address.some(([name]) => wanted.includes(name)))
      load();
  });
  for (const event of ["pointerover", "focusin", "toggle"])
    part(root, ".panel").addEventListener(event, load, true);
  addEventListener("dragenter", load); // it may be a model
}

// Some samples have their own use for a click. This button gives the next one to the inspector.
function connectPicker(figure: Figure, root: HTMLElement): void {
  const button = part(root, ".pick");
  const arm = (armed: boolean) => {
    figure.call("set_picking", armed);
    root.classList.toggle("picking", armed);
    button.ariaPressed = `${armed}`;
  };
  button.onclick = (event) => {
    if (event.detail > 0) return arm(button.ariaPressed !== "true");
    // Pressed with a key, so the arrow keys take over.
    pickMiddle(figure);
    figure.screen.picture.focus();
  };
  figure.on("change", () => figure.status.pixel && arm(false));
}
