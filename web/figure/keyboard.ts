// The keys of a picture that has the focus. No other key press on the page is touched.
import type { Figure } from "./figure.ts";
import type { Pair } from "./reports.ts";
import { currentPlace, goToPlace } from "./steps.ts";

const walkKeys: Record<string, Pair> = { KeyW: [0, 1], KeyA: [-1, 0], KeyS: [0, -1], KeyD: [1, 0] };
const arrows: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function togglePause(figure: Figure): void {
  // A picked pixel holds the picture still and at one size.
  if (figure.status.paused) figure.set(["explain", ""], ["paused", "off"]);
  else figure.set(["paused", "on"]);
}

export function pickMiddle(figure: Figure): void {
  figure.set(["explain", `${figure.status.size.map((side) => side >> 1)}`]);
}

function press(figure: Figure, { key, shiftKey }: KeyboardEvent): boolean {
  const { pixel, size } = figure.status;
  const arrow = arrows[key];
  if (arrow && pixel) {
    const moved = pixel.map((at, axis) => at + arrow[axis] * (shiftKey ? 10 : 1));
    figure.set(["explain", `${moved.map((at, axis) => Math.max(0, Math.min(size[axis] - 1, at)))}`]);
  } else if (arrow?.[0]) goToPlace(figure, currentPlace(figure) + arrow[0]);
  else if (key === " ") togglePause(figure);
  else if (key === "Enter" && !pixel) pickMiddle(figure);
  else if (key === "Escape" && pixel) figure.set(["explain", ""]);
  else if (["+", "=", "-"].includes(key)) figure.act("zoom", key === "-" ? -0.2 : 0.2);
  else return false;
  return true;
}

export function listenToKeyboard(figure: Figure, picture = figure.screen.picture): void {
  const held = new Set<string>();
  figure.tasks.add((seconds) => {
    for (const code of held) figure.act("walk", ...walkKeys[code].map((amount) => amount * seconds));
    return held.size > 0;
  });
  picture.tabIndex = 0;
  picture.role = "application";
  picture.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code in walkKeys) {
      held.add(event.code);
      figure.wake();
    } else if (!press(figure, event)) return;
    event.preventDefault();
  };
  picture.onkeyup = (event) => void held.delete(event.code);
  picture.onblur = () => held.clear();
}
