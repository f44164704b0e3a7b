// A coarse picture with its stencil and depth. It only keeps the values: the rule decides each change.
import type { Rule } from "./rule.ts";
import type { Draw } from "./toy.ts";

export const width = 12;
export const height = 7;
const cellSize = 26;
const farthest = 99;
const hues = 7;

export function cellsOf({ box: [left, top, across, down], round }: Pick<Draw, "box" | "round">): number[] {
  return [...Array(width * height).keys()].filter((cell) => {
    // From -1 to 1 across the box.
    const x = (((cell % width) + 0.5 - left) / across) * 2 - 1;
    const y = ((Math.floor(cell / width) + 0.5 - top) / down) * 2 - 1;
    return round ? Math.hypot(x, y) <= 1 : Math.max(Math.abs(x), Math.abs(y)) <= 1;
  });
}

function counted(values: (string | number)[]): string {
  const count = (value: string | number) => values.filter((each) => each === value).length;
  return [...new Set(values)].map((value) => `${value} in ${count(value)}`).join(", ");
}

export class Board {
  readonly pixels: { color: string; stencil: number; depth: number }[];

  constructor(columns: number[] = []) {
    this.pixels = Array.from({ length: width * height }, (_, cell) => ({
      color: "blank",
      stencil: columns[cell % width] ?? 0,
      depth: farthest,
    }));
  }

  /** Sends a fragment to each cell, and says in words what came of them. */
  draw(rule: Rule, draw: Draw, cells = cellsOf(draw)): string {
    const outcomes = cells.map((cell) => {
      const pixel = this.pixels[cell];
      const { after, depthAfter, colored, outcome } = rule.trace(
        draw,
        pixel.stencil,
        draw.depth,
        pixel.depth,
      );
      Object.assign(pixel, { stencil: after, depth: depthAfter, color: colored ? draw.color : pixel.color });
      return outcome;
    });
    const endings = {
      passed: "passed",
      stencil_failed: "failed the stencil test",
      depth_failed: "failed the depth test",
    };
    return Object.entries(endings)
      .map(([outcome, words]) => [outcomes.filter((each) => each === outcome).length, words])
      .filter(([count]) => count)
      .map((tally) => tally.join(" "))
      .join(", ");
  }

  html(cursor = -1): string {
    const grid = (title: string, values: (string | number)[]) => {
      const cells = values.map((value, cell) => {
        const [x, y] = [(cell % width) * cellSize, Math.floor(cell / width) * cellSize];
        const paint = typeof value === "string" ? value : `hue${value && 1 + ((value - 1) % hues)}`;
        const number =
          typeof value === "number"
            ? `<text x="${x + 13}" y="${y + 13}"${value > 9 ? ' class="long"' : ""}>${value}</text>`
            : "";
        const classes = `${paint}${cell === cursor ? " cursor" : ""}`;
        return `<path class="${classes}" d="M${x + 1} ${y + 1}h24v24h-24z"/>${number}`;
      });
      return `<div><span class="eyebrow">${title}</span><svg viewBox="0 0 ${width * cellSize} ${height * cellSize}" role="img" aria-label="${title}: ${counted(values)} pixels">${cells.join("")}</svg></div>`;
    };
    const of = (name: "color" | "stencil") => this.pixels.map((pixel) => pixel[name]);
    return grid("Picture", of("color")) + grid("Stencil buffer", of("stencil"));
  }
}
