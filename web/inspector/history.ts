// Everything that happened to the picked pixel, in order.
import { element, part, setText } from "../figure/dom.ts";
import type { Figure } from "../figure/figure.ts";
import type { History, Magnified, Pair, PixelEvent } from "../figure/reports.ts";
import { magnifier } from "./magnifier.ts";
import { replaceKeepingFocus, type View, whenDifferent } from "./view.ts";

function eventRow({ result, face, before, after, text }: PixelEvent): HTMLElement {
  const verdict = element("b.verdict", {}, result.replace("_", " "));
  const side = result !== "cleared" && element("span.quiet", {}, ` ${face} face`);
  const values = element(before === after ? "span.values.quiet" : "b.values", {}, `${before} → ${after}`);
  return element(`li.event.${result}`, {}, verdict, side, values, element("p", {}, text));
}

function eventList(figure: Figure, events: PixelEvent[]): HTMLElement[] {
  const passes: HTMLElement[] = [];
  let rows = element("ol");
  events.forEach((event, i) => {
    if (event.key !== events[i - 1]?.key) {
      const onclick = () => figure.set(["step", event.key]);
      const number = element("span.number", {}, `${event.pass}`);
      const title = "Stop the frame after this pass";
      rows = element("ol");
      passes.push(
        element(
          "li",
          {},
          element("button.pass", { name: event.key, title, onclick }, number, event.name),
          rows,
        ),
      );
    }
    rows.append(eventRow(event));
  });
  return passes;
}

export const historyView: View = (figure, place) => {
  const { picture, root } = figure.screen;
  const invitation = part(place, ".invitation");
  const close = () => {
    figure.set(["explain", ""]);
    picture.focus({ preventScroll: true });
  };
  const [name, value] = [element("span.quiet"), element("strong")];
  const summary = element("p", { role: "status" }, name, " ", value);
  const around = element("div");
  const list = element("ol.events", { ariaLabel: "The pixel's history" });
  const closer = element("button", { onclick: close }, "Close the pixel");
  const answer = element(
    "div.history",
    {},
    element("header", {}, around, element("div", {}, summary, closer)),
    list,
  );
  place.append(answer);

  const build = whenDifferent(([pixel, history, values]: [Pair, History, Magnified]) => {
    setText(name, `Pixel ${pixel.join(", ")}`);
    setText(value, `holds ${history.stencil}`);
    around.replaceChildren(magnifier(values));
    replaceKeepingFocus(list, ...eventList(figure, history.events));
  });

  let lastPixel = "";
  return () => {
    const { pixel, size } = figure.status;
    if (pixel && `${pixel}` !== lastPixel) place.parentElement?.scrollTo(0, 0);
    lastPixel = `${pixel}`;
    invitation.hidden = Boolean(pixel);
    answer.hidden = !pixel;
    root.classList.toggle("explaining", Boolean(pixel));
    if (!pixel) return;
    const middle = pixel.map((at, axis) => (at + 0.5) / size[axis]);
    build([pixel, figure.ask("history"), figure.ask("magnify", ...middle)]);
  };
};
