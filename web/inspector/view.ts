import type { Figure } from "../figure/figure.ts";

/** Fills `place`, and returns the function that brings it up to date. That runs only while it is unfolded. */
export type View = (figure: Figure, place: HTMLElement) => () => void;

/** Runs `build` only for data that differs from the last, so that the focus and a selection survive. */
export function whenDifferent<Data>(build: (data: Data) => void): (data: Data) => void {
  let last: string | undefined;
  return (data) => {
    const text = JSON.stringify(data);
    if (text !== last) build(data);
    last = text;
  };
}

/** Replaces the children, and hands the focus on to the new element of the same `name`. */
export function replaceKeepingFocus(place: HTMLElement, ...children: Node[]): void {
  const focused = place.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  place.replaceChildren(...children);
  if (focused) place.querySelector<HTMLElement>(`button[name="${CSS.escape(focused)}"]`)?.focus();
}
