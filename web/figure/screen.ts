// The place on the page where a figure is shown: its size in device pixels, its canvas and its messages.
import { element, part, setText, whenOnScreen } from "./dom.ts";
import type { Pair } from "./reports.ts";

export class Screen {
  /** Takes the focus and the input, and has the picture's shape. */
  readonly picture: HTMLElement;
  /** The device pixels that the page has room for. */
  room: Pair = [1, 1];
  /** Where a mouse rests on the picture, from 0 to 1. The inspector may arrive after it last moved. */
  hover?: Pair;
  readonly measured: Promise<void>;
  readonly #message: HTMLElement;
  readonly #onScreen = { stage: false, root: false };
  #canvas?: HTMLCanvasElement;

  constructor(
    readonly root: HTMLElement,
    changed: () => void,
  ) {
    this.picture = part(root, ".picture");
    this.#message = part(root, ".message");
    const stage = part(root, ".stage");
    this.measured = new Promise((resolve) => {
      const observer = new ResizeObserver(([entry]) => {
        this.room = devicePixels(entry);
        resolve();
        changed();
      });
      const measure = () => {
        observer.disconnect();
        try {
          observer.observe(stage, { box: "device-pixel-content-box" });
        } catch {
          observer.observe(stage); // Safari, which would not report a move to another screen
        }
        matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener("change", measure, {
          once: true,
        });
      };
      measure();
    });
    for (const [name, target] of [
      ["stage", stage],
      ["root", root],
    ] as const) {
      whenOnScreen(target, (onScreen) => {
        this.#onScreen[name] = onScreen;
        changed();
      });
    }
    document.addEventListener("visibilitychange", changed);
  }

  /** Whether the picture can be seen. */
  get visible(): boolean {
    return this.#onScreen.stage && !document.hidden;
  }

  /** Whether any of the figure can, if only its panel. */
  get inSight(): boolean {
    return this.visible || (this.#onScreen.root && !document.hidden);
  }

  /** Shows the canvas, or with none the poster. */
  show(canvas?: HTMLCanvasElement): void {
    if (canvas === this.#canvas) return;
    this.#canvas?.remove();
    this.#canvas = canvas;
    if (canvas) this.picture.prepend(canvas);
    this.root.classList.toggle("live", Boolean(canvas));
  }

  /** A picture of another size than the room is scaled to fit. A ring marks the picked pixel. */
  arrange(size: Pair, pixel: Pair | null): void {
    const { classList, style } = this.picture;
    classList.toggle("fitted", `${size}` !== `${this.room}`);
    classList.toggle("picked", Boolean(pixel));
    style.setProperty("--width", `${size[0]}`);
    style.setProperty("--height", `${size[1]}`);
    style.setProperty("--x", `${pixel?.[0] ?? 0}`);
    style.setProperty("--y", `${pixel?.[1] ?? 0}`);
  }

  say(text: string, retry?: () => void): void {
    setText(this.#message, text);
    if (retry) this.#message.append(element("button", { onclick: retry }, "Try again"));
  }
}

function devicePixels({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): Pair {
  const exact = devicePixelContentBoxSize?.[0];
  // Under an emulated scale factor the exact size is that of the real screen, and so of no use.
  const side = (css: number, snapped = 0) => {
    const scaled = css * devicePixelRatio;
    return Math.max(1, Math.abs(snapped - scaled) < 1.5 ? snapped : Math.round(scaled));
  };
  return [side(contentRect.width, exact?.inlineSize), side(contentRect.height, exact?.blockSize)];
}
