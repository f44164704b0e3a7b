// Mouse, pen, finger and wheel on a picture. A plain wheel and a vertical swipe are left to the page.
import type { Figure } from "./figure.ts";
import type { Pair } from "./reports.ts";

const phases = ["pointermove", "pointerdown", "pointerup", "pointercancel"] as const;

/** From 0 to 1 across the picture. */
export function positionIn(picture: HTMLElement, event: MouseEvent): Pair {
  const box = picture.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
}

export function listenToPointer(figure: Figure, picture = figure.screen.picture): void {
  // A finger that has not yet moved sideways may be starting to scroll, which must not turn the camera.
  let undecided: PointerEvent | undefined;

  phases.forEach((name, phase) => {
    picture.addEventListener(name, (event) => {
      const touch = event.pointerType === "touch";
      const position = positionIn(picture, event);
      figure.screen.hover = touch || event.buttons ? undefined : position;
      if (name === "pointerdown") {
        if (event.button !== 0) return;
        picture.setPointerCapture(event.pointerId);
        undecided = touch && event.isPrimary ? event : undefined;
      } else if (name === "pointermove" && undecided) {
        if (Math.abs(event.clientX - undecided.clientX) <= Math.abs(event.clientY - undecided.clientY))
          return;
        undecided = undefined;
      } else {
        undecided = undefined;
      }
      figure.act("pointer", phase, event.pointerId, ...position, touch);
    });
  });

  picture.addEventListener("pointerleave", () => {
    figure.screen.hover = undefined;
  });

  const zoom = (event: WheelEvent) => {
    const engaged = document.activeElement === picture && !figure.status.pixel;
    if (!event.ctrlKey && !engaged) return;
    event.preventDefault();
    // A trackpad's pinch comes as Ctrl and many small turns of the wheel.
    const pixels = event.deltaY * (event.deltaMode ? 32 : 1) * (event.ctrlKey ? 6 : 1);
    figure.act("zoom", -Math.max(-120, Math.min(120, pixels)) / 600);
  };
  picture.addEventListener("wheel", zoom, { passive: false });
}
