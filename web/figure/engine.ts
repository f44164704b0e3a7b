// One sample's wasm module and its GL context, which all of the page's figures of that sample share.
import { element } from "./dom.ts";
import { type Argument, type Bridge, callModule, loadModule } from "./module.ts";
import type { Pair } from "./reports.ts";

const engines = new Map<string, Promise<Engine>>();
/** An 8K screen's. Chromium silently shrinks a canvas that has more. */
const mostPixels = 7680 * 4320;

export class Engine {
  /** While there is only one, it shows the GL canvas itself. */
  readonly users = new Set<{ redraw(): void }>();

  static of(sample: string): Promise<Engine> {
    const engine = engines.get(sample) ?? Engine.#start(sample);
    engines.set(sample, engine);
    engine.catch(() => engines.delete(sample));
    return engine;
  }

  static async #start(sample: string): Promise<Engine> {
    const canvas = element("canvas", { id: "canvas" });
    const loading = loadModule<Bridge>(sample, { canvas });
    // A first context takes up to a tenth of a second, so it is made during the download. SDL then finds it there.
    canvas.getContext("webgl2", { stencil: true, antialias: false })?.getError();
    const engine = new Engine(await loading, canvas);
    // SDL finds its canvas in the document, by this id.
    document.body.prepend(canvas);
    const problem = engine.text("start");
    canvas.remove();
    for (const attribute of ["id", "style"]) canvas.removeAttribute(attribute);
    if (problem) throw new Error(problem);
    canvas.addEventListener("webglcontextlost", () => engines.delete(sample));
    return engine;
  }

  private constructor(
    readonly bridge: Bridge,
    readonly canvas: HTMLCanvasElement,
  ) {}

  get gl(): WebGL2RenderingContext {
    return this.canvas.getContext("webgl2") as WebGL2RenderingContext;
  }

  /** Calls lab_NAME in common/app/web/bridge.cpp. */
  call(name: string, ...values: Argument[]): number {
    return callModule(this.bridge, name, ...values);
  }

  text(name: string, ...values: Argument[]): string {
    return this.bridge.UTF8ToString(this.call(name, ...values));
  }

  /** The size, or else the largest of its shape that the browser will draw. */
  limit(size: Pair): Pair {
    const scale = Math.min(
      1,
      this.call("largest_size") / Math.max(...size),
      (mostPixels / size[0] / size[1]) ** 0.5,
    );
    return size.map((side) => Math.floor(side * scale) || 1) as Pair;
  }

  /** Makes room for a picture. */
  fit([width, height]: Pair): void {
    const { canvas } = this;
    // A shared canvas only grows, since every change of size makes a new drawing buffer.
    const shared = this.users.size > 1;
    if (shared ? canvas.width < width : canvas.width !== width) canvas.width = width;
    if (shared ? canvas.height < height : canvas.height !== height) canvas.height = height;
  }

  /**
   * Chromium wipes a canvas that it has shown only at the next draw, clear or read. A blit is none of those, so
   * without this a picture that is presented but not redrawn would be wiped as it is copied.
   */
  settle(): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, null);
    this.gl.clear(this.gl.STENCIL_BUFFER_BIT);
  }

  /** Copies the picture that has just been presented. */
  copyTo(target: HTMLCanvasElement, [width, height]: Pair): CanvasRenderingContext2D {
    if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
    const context = target.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    context.fillRect(0, 0, width, height);
    context.drawImage(this.canvas, 0, height - this.canvas.height);
    return context;
  }
}
