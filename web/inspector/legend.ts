// What the colours of a view mean, and the view's own switches.
import { element } from "../figure/dom.ts";
import type { LegendEntry, Status } from "../figure/reports.ts";
import { choice } from "./fields.ts";
import { type View, whenDifferent } from "./view.ts";

export function showsStencil({ view }: Status): boolean {
  return view === "stencil" || view === "overlay";
}

export const legendView: View = (figure, place) => {
  const planes = ["all", "0", "1", "2", "3", "4", "5", "6", "7"];
  const bit = choice("Bit", "bit", planes, (value) => figure.set(["bit", value === "all" ? "" : value]));
  const list = element("ul", { ariaLabel: "Legend" });
  place.append(list, bit.row);

  const build = whenDifferent((entries: LegendEntry[]) => {
    const items = entries.map(({ label, color, pixels }) => {
      const swatch = element("i");
      swatch.style.background = color;
      const count = pixels !== undefined && element("span.quiet", {}, `${pixels.toLocaleString("en")} px`);
      return element("li", {}, swatch, element("b", {}, label), " ", count);
    });
    list.replaceChildren(...items);
  });

  return () => {
    const { status } = figure;
    place.hidden = status.view === "color";
    bit.row.hidden = !showsStencil(status);
    bit.show(`${status.bit ?? "all"}`);
    if (!place.hidden) build(figure.ask("legend"));
  };
};
