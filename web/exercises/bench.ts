// A figure that holds one set frame: it can be stepped through and asked about, but its camera stays put.
import { element, part } from "../figure/dom.ts";
import { Figure } from "../figure/figure.ts";
import { listenToKeyboard } from "../figure/keyboard.ts";
import { connectButtons } from "../figure/mount.ts";
import { positionIn } from "../figure/pointer.ts";
import { writeQuery } from "../figure/query.ts";
import type { Option } from "../figure/reports.ts";
import { connectTimeline } from "../figure/timeline.ts";
import { historyView } from "../inspector/history.ts";
import { legendView } from "../inspector/legend.ts";
import { type Frame, size } from "./exercise.ts";

export class Bench {
  readonly figure: Figure;
  readonly #root: HTMLElement;
  readonly #stripes = element("canvas.stripes", { width: size[0], height: size[1], hidden: true });

  /** Resolves once it shows `frame`. */
  static async start(root: HTMLElement, frame: Frame): Promise<Bench> {
    const bench = new Bench(root);
    await bench.figure.ready;
    bench.show(frame);
    return bench;
  }

  private constructor(root: HTMLElement) {
    this.#root = root;
    this.figure = new Figure(root, "paused=on");
    this.figure.keepsSize = true;
    this.figure.screen.picture.append(this.#stripes);
    this.figure.on("change", () => {
      this.#stripes.hidden = true;
    });
  }

  /** Returns what was refused. A scene that is refused leaves the last good one. */
  show({ options, scene }: Frame, ...more: Option[]): string {
    const refusal = scene && this.figure.openDocument(scene);
    if (refusal) return refusal;
    return this.figure.open(writeQuery([...options, ...more])).join("\n");
  }

  /** The view and the pixel that the reader has chosen, to carry over to another frame. */
  get outlook(): Option[] {
    const { view, pixel } = this.figure.status;
    return pixel
      ? [
          ["view", view],
          ["explain", `${pixel}`],
        ]
      : [["view", view]];
  }

  /** Hatches these pixels until the figure next changes. */
  stripe(pixels: number[]): void {
    const image = new ImageData(...size);
    for (const at of pixels) {
      const bright = ((at % size[0]) + Math.floor(at / size[0])) % 8 < 3;
      image.data.set(bright ? [255, 40, 200, 255] : [60, 0, 50, 90], 4 * at);
    }
    this.#stripes.getContext("2d")?.putImageData(image, 0, 0);
    this.#stripes.hidden = false;
  }

  /** Brings the timeline, the views and the pixel's history to life. It does so once. */
  inspect(): void {
    const [figure, root] = [this.figure, this.#root];
    const transport = part<HTMLFieldSetElement>(root, ".transport");
    if (!transport.disabled) return;
    transport.disabled = false;
    const { picture } = figure.screen;
    picture.onclick = (event) => {
      const pixel = positionIn(picture, event).map((share, axis) =>
        Math.max(0, Math.min(size[axis] - 1, Math.floor(share * size[axis]))),
      );
      figure.set(["explain", `${pixel}`]);
    };
    listenToKeyboard(figure);
    connectTimeline(figure, root);
    connectButtons(figure, root);
    const legend = element("div.legend");
    const invitation = element(
      "p.invitation.quiet",
      {},
      "Click a pixel, or press Enter on the picture, for its history.",
    );
    const pixel = element("div.pixel", {}, invitation);
    part(root, ".below").append(legend, element("div", {}, pixel));
    figure.on("refresh", legendView(figure, legend));
    figure.on("refresh", historyView(figure, pixel));
    figure.set();
  }
}
