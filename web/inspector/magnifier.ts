// The stencil values around a pixel, as numbers.
import { element } from "../figure/dom.ts";
import type { Figure } from "../figure/figure.ts";
import type { Magnified } from "../figure/reports.ts";
import { showsStencil } from "./legend.ts";

// Black or white, whichever has more contrast by WCAG's measure.
function inkOn(color: string): string {
  const light = (at: number) => (Number.parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5) > 0.18 ? "#000" : "#fff";
}

export function magnifier({ pixel, corner, rows }: Magnified): HTMLElement {
  const grid = element("div.magnifier", { role: "img", ariaLabel: "The stencil values around the pixel" });
  rows.forEach((row, y) => {
    row.forEach(({ value, color }, x) => {
      const [across, down] = [corner[0] + x - pixel[0], corner[1] + y - pixel[1]];
      const cell = element(across === 0 && down === 0 ? "b" : "span", {}, `${value}`);
      Object.assign(cell.style, {
        background: color,
        color: inkOn(color),
        gridArea: `${down + 4}/${across + 4}`,
      });
      grid.append(cell);
    });
  });
  return grid;
}

/** Floats a magnifier beside the pointer while the stencil is shown, or a pixel is about to be picked. */
export function followPointer(figure: Figure): void {
  const { picture, root } = figure.screen;
  const loupe = element("div.loupe");
  picture.append(loupe);
  let request = 0;

  const update = () => {
    const at = figure.screen.hover;
    if (!at || !(showsStencil(figure.status) || root.classList.contains("picking")))
      return loupe.replaceChildren();
    loupe.replaceChildren(magnifier(figure.ask("magnify", ...at)));
    const side = (share: number) => (share < 0.5 ? "14px" : "calc(-100% - 14px)");
    Object.assign(loupe.style, {
      left: `${at[0] * 100}%`,
      top: `${at[1] * 100}%`,
      translate: at.map(side).join(" "),
    });
  };
  const updateSoon = () => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(update);
  };
  for (const event of ["pointermove", "pointerleave"]) picture.addEventListener(event, updateSoon);
  figure.on("refresh", update);
  update();
}
