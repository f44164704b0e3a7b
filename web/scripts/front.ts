// The front page: one scene twice, as its picture and as its stencil buffer.
import { part, setText } from "../figure/dom.ts";
import { Figure } from "../figure/figure.ts";
import { connectButtons, mountFigure } from "../figure/mount.ts";
import { listenToPointer } from "../figure/pointer.ts";
import { without, writeQuery } from "../figure/query.ts";
import type { History } from "../figure/reports.ts";

const pair = part(document, ".pair");
const [left, right] = pair.querySelectorAll<HTMLElement>(".figure");
const picture = mountFigure(left);
const stencil = new Figure(right, `${right.dataset.query}&time=0`);
const answer = part(pair, ".answer");
const link = part<HTMLAnchorElement>(pair, ".ask");
const invitation = answer.textContent ?? "";

void Promise.all([picture.ready, stencil.ready]).then(() => {
  listenToPointer(picture, stencil.screen.picture);
  connectButtons(picture, pair);
  part<HTMLButtonElement>(pair, ".play").disabled = false;

  picture.on("draw", () => {
    stencil.set(["reset", "parameters"], ["step", ""], ["explain", ""], ...picture.options(true));
    stencil.draw();
  });
  picture.on("refresh", () => {
    const { pixel } = picture.status;
    const held = pixel && picture.ask<History>("history").stencil;
    setText(answer, pixel ? `Pixel ${pixel.join(", ")} holds ${held}.` : invitation);
    setText(link, pixel ? "See why" : "Take this frame apart");
    link.search = writeQuery(pixel ? picture.options() : without(picture.options(), "time"));
  });
});
