// A whole frame on the coarse grid: a few draws that the reader changes, switches off and reorders.
import { Board } from "./board.ts";
import { control, controls } from "./controls.ts";
import type { MakeToy } from "./toy.ts";

export const frameToy: MakeToy = (rule, plan) => {
  const { draws } = plan;
  const run = () => {
    const board = new Board(plan.columns);
    // Without a stencil buffer, GL behaves as if the test were off.
    const tallies = draws.map((draw) =>
      draw.drawn ? board.draw(rule, { ...draw, enabled: draw.enabled && plan.has_stencil }) : "not drawn",
    );
    return { board, tallies };
  };

  return {
    subject: (of) => (of === "plan" ? plan : draws[Number(of)]),
    press(_, index) {
      const place = (index || draws.length) - 1;
      draws.splice(place, 0, ...draws.splice(index, 1));
      return `move ${place}`;
    },
    html() {
      const { board, tallies } = run();
      const items = draws.map((draw, index) => {
        const where = index > 0 ? "earlier" : "last";
        const move = `<button data-action="move ${index}" value="${index}" aria-label="Draw ${where}: ${draw.name}">Draw ${where}</button>`;
        return `<li><div class="draw-title">${control(rule, draw, `${index}`, "drawn", draw.name)}${plan.movable ? move : ""}</div>
${controls(rule, draw, `${index}`)}<p class="quiet" data-slot>${rule.words(draw)} <b>Fragments: ${tallies[index]}.</b></p></li>`;
      });
      return `<div class="grids pinned" data-slot>${board.html()}</div>${controls(rule, plan, "plan")}<ol class="draws">${items.join("")}</ol>`;
    },
    status() {
      const { pixels } = run().board;
      const colored = pixels.filter(({ color }) => color !== "blank").length;
      const marked = pixels.filter(({ stencil }) => stencil !== 0).length;
      return `${colored} pixels are coloured, and ${marked} are marked.`;
    },
  };
};
