// A coarse grid to paint on. Each of the plan's draws is a brush, and each stroke is one draw.
import { Board, cellsOf, height, width } from "./board.ts";
import { controls } from "./controls.ts";
import type { Rule } from "./rule.ts";
import type { Draw, Plan, Toy } from "./toy.ts";

const stamps = {
  disc: { box: [3, 0, 7, 7], round: true },
  everything: { box: [0, 0, width, height], round: false },
};

export class PaintToy implements Toy {
  /** Where the keyboard paints. */
  cursor = Math.floor(height / 2) * width + width / 2;
  #board = new Board();
  #brush: Draw;
  #news = "Drag across either grid to draw with the chosen brush.";

  constructor(
    readonly rule: Rule,
    readonly plan: Plan,
  ) {
    this.#brush = plan.draws[0];
    for (const draw of plan.draws) if (draw.drawn) this.#board.draw(rule, draw);
  }

  subject(): Draw {
    return this.#brush;
  }

  paint(cells: number[]): void {
    this.#news = `Fragments: ${this.#board.draw(this.rule, this.#brush, cells)}.`;
  }

  moveCursor(right: number, down: number): void {
    const x = Math.min(width - 1, Math.max(0, (this.cursor % width) + right));
    const y = Math.min(height - 1, Math.max(0, Math.floor(this.cursor / width) + down));
    this.cursor = y * width + x;
    const { color, stencil } = this.#board.pixels[this.cursor];
    this.#news = `Pixel ${x}, ${y} is ${color} and holds ${stencil}. Space draws on it.`;
  }

  press(action: string, index: number): string {
    if (action === "disc" || action === "everything") {
      this.paint(cellsOf(stamps[action]));
    } else if (action === "clear") {
      this.#board = new Board();
      this.#news = "Cleared: every pixel holds 0.";
    } else {
      this.#brush = this.plan.draws[index];
    }
    return action;
  }

  html(): string {
    const brushes = this.plan.draws.map(
      (draw, index) =>
        `<button data-action="brush ${index}" value="${index}" aria-pressed="${draw === this.#brush}">${draw.name}</button>`,
    );
    return `<div class="controls" role="group" aria-label="Brush">${brushes.join("")}</div>
${controls(this.rule, this.#brush, "brush")}<p class="quiet words" data-slot>${this.rule.words(this.#brush)}</p>
<div class="grids canvas" data-slot tabindex="0" role="application" aria-label="The grid. The arrow keys move, and Space draws.">${this.#board.html(this.cursor)}</div>
<div class="controls"><button data-action="disc">Draw a disc</button><button data-action="everything">Draw over everything</button><button data-action="clear">Clear</button></div>`;
  }

  status(): string {
    return this.#news;
  }
}
