// A live figure: one C++ Figure, its place on the page, and the loop that runs only while there is work.
import { element, prefersStillness } from "./dom.ts";
import { Engine } from "./engine.ts";
import { markFirstFrame } from "./module.ts";
import { readQuery, without, writeQuery } from "./query.ts";
import type { Description, Option, Status } from "./reports.ts";
import { Screen } from "./screen.ts";

/**
 * - `change`: the options changed, whether by `set`, `open` or a gesture.
 * - `draw`: a new picture is on the screen.
 * - `refresh`: time to ask for costly reports: at once after `set`, otherwise about three times a second.
 */
export type FigureEvent = "change" | "draw" | "refresh";

/** Work for each animation frame. It returns true to be called again even if nothing moves. */
export type Task = (seconds: number) => boolean;

const millisecondsBetweenRefreshes = 330;
const longestStepInSeconds = 0.1;

export class Figure {
  readonly screen: Screen;
  /** Resolves once the figure takes calls. If it cannot start, it says why on the page instead. */
  readonly ready: Promise<void>;
  readonly tasks = new Set<Task>();
  /** Keeps a `size` even after the pixel that it came with is closed. */
  keepsSize = false;
  /** Runs on each fresh start, before the options apply: the time to hand the sample a model. */
  prepare?: () => void;

  readonly #sample: string;
  readonly #events = new EventTarget();
  readonly #copy = element("canvas");
  #engine!: Engine;
  #handle = 0;
  #running = false;
  #status!: Status;
  #description?: Description;
  #document?: string;
  #sized = false;
  #stale = true;
  #request = 0;
  #lastTick?: number;
  #refreshTimer = 0;
  #refreshedAt = 0;
  #lostAt = Number.NEGATIVE_INFINITY;

  /** `root` is markup from web/pages/_includes/figure.njk. */
  constructor(root: HTMLElement, query = root.dataset.query ?? "") {
    this.#sample = root.dataset.sample ?? "";
    this.screen = new Screen(root, () => {
      if (!this.#running) return;
      this.#lastTick = undefined;
      this.#sync();
      if (this.tasks.size > 0) this.wake(); // work that was put off while nobody could see it
    });
    this.ready = new Promise((resolve) => this.#start(query, resolve));
  }

  on(event: FigureEvent, listener: () => void): void {
    this.#events.addEventListener(event, listener);
  }

  /** Starts afresh from a query string. */
  open(query: string): string[] {
    const options = readQuery(query);
    if (this.#handle) this.call("destroy");
    this.#handle = this.#engine.call("create");
    if (this.#document !== undefined) this.call("open", this.#document);
    this.prepare?.();
    this.#sized = false;
    this.#fillRoom();
    const problems = this.#fixSize(options.filter(([name]) => name === "size"));
    if (!this.keepsSize && options.some(([name]) => name === "explain")) this.#sized = false;
    if (prefersStillness()) this.#send([["paused", "on"]]);
    problems.push(...this.#send(without(options, "size")));
    return this.#changed(problems);
  }

  /** Hands the playground a scene, which outlasts `open`. If it is refused, returns why and keeps the last. */
  openDocument(text: string): string {
    const problem = this.text("open", text);
    if (!problem) this.#document = text;
    this.#changed([]);
    return problem;
  }

  /** Takes what it can. What it cannot is shown under the picture and returned. */
  set(...options: Option[]): string[] {
    return this.#changed(this.#send(options));
  }

  /** As of the last change; `time` has the clock. */
  get status(): Status {
    return this.#status;
  }

  get time(): number {
    return this.ask<Status>("status").time;
  }

  /** The options that lead to this figure. With `timed`, to this very frame even while it plays. */
  options(timed = false): Option[] {
    const { address, paused, pixel, size } = this.#status;
    const options = [...address];
    if (timed && !paused) options.unshift(["time", `${Number(this.time.toFixed(3))}`]);
    if (this.#sized && !pixel) options.push(["size", size.join("x")]);
    return options;
  }

  describe(): Description {
    this.#description ??= this.ask<Description>("describe");
    return this.#description;
  }

  /** The picture as it stands, from the top left. */
  pixels(): ImageData {
    this.#engine.settle();
    this.#present();
    const { size } = this.#status;
    return this.#engine.copyTo(element("canvas"), size).getImageData(0, 0, ...size);
  }

  /** The module's memory. Any call may replace it with a larger one. */
  get memory(): Uint8Array {
    return this.#engine.bridge.HEAPU8;
  }

  /** Calls the bridge's lab_NAME on this figure. */
  call(name: string, ...values: (number | boolean | string)[]): number {
    return this.#engine.call(name, this.#handle, ...values);
  }

  /** The same, for a function that answers in text. */
  text(name: string, ...values: (number | string)[]): string {
    return this.#engine.text(name, this.#handle, ...values);
  }

  /** The same, for a function that answers in JSON: "history", "legend", "magnify" or "findings". */
  ask<Report>(name: string, ...values: (number | string)[]): Report {
    return JSON.parse(this.text(name, ...values));
  }

  /** The same, for a function that may change the figure: "pointer", "zoom" or "walk". */
  act(name: string, ...values: (number | boolean | string)[]): void {
    this.call(name, ...values);
    const before = this.#status;
    this.#sync();
    if (`${before.pixel}` !== `${this.#status.pixel}`) this.#refreshedAt = 0;
    if (`${before.address}` !== `${this.#status.address}`) this.#emit("change");
  }

  /** Asks for an animation frame, in which the tasks run. */
  wake(): void {
    if (this.#running && this.screen.inSight) this.#request ||= requestAnimationFrame(this.#tick);
  }

  redraw(): void {
    this.#stale = true;
    this.wake();
  }

  /** Draws now rather than in the next animation frame. */
  draw(): void {
    if (!this.#running) return;
    const sole = this.#engine.users.size === 1;
    if (!sole) this.#engine.settle();
    this.#present();
    if (!sole) this.#engine.copyTo(this.#copy, this.#status.size);
    this.screen.show(sole ? this.#engine.canvas : this.#copy);
    this.#stale = false;
    markFirstFrame();
    this.#emit("draw");
    this.#refreshSoon();
  }

  async #start(query: string, started?: () => void): Promise<void> {
    try {
      [this.#engine] = await Promise.all([Engine.of(this.#sample), this.screen.measured]);
    } catch (error) {
      return this.screen.say((error as Error).message, () => this.#start(query, started));
    }
    const { canvas, users } = this.#engine;
    users.add(this);
    // One that had the GL canvas to itself must let go of it before another draws there.
    for (const user of users) user.redraw();
    canvas.addEventListener("webglcontextlost", () => this.#recover());
    this.#handle = 0;
    this.#running = true;
    this.open(query);
    started?.();
  }

  // The module's memory outlives its context, so it can still say where the reader was.
  #recover(): void {
    const query = writeQuery([...this.options(true), ["paused", this.#status.paused ? "on" : "off"]]);
    this.#running = false;
    this.screen.show();
    const again = performance.now() - this.#lostAt < 5000;
    this.#lostAt = performance.now();
    if (again)
      this.screen.say("The browser keeps taking the graphics context away.", () => this.#start(query));
    else void this.#start(query);
  }

  #send(options: Option[]): string[] {
    const lines = options.flat().map((text) => `${text.replace(/[\n\0]/g, " ")}\n`);
    return this.text("set", lines.join("")).split("\n").filter(Boolean);
  }

  #fillRoom(): void {
    this.#send([["size", this.#engine.limit(this.screen.room).join("x")]]);
  }

  #fixSize(sizes: Option[]): string[] {
    if (sizes.length === 0) return [];
    const problems = this.#send(sizes);
    const { size } = this.ask<Status>("status");
    const [wanted, nearest] = [size, this.#engine.limit(size)].map((pair) => pair.join("x"));
    if (wanted !== nearest) {
      problems.push(`size: ${wanted} is more than this browser can draw. The nearest is ${nearest}.`);
      this.#fillRoom();
    }
    this.#sized = problems.length === 0;
    return problems;
  }

  #changed(problems: string[]): string[] {
    this.screen.say(problems.join("\n"));
    this.#refreshedAt = 0;
    this.#stale = true;
    this.#sync();
    this.#emit("change");
    // Off screen nothing is drawn, but the controls may be in sight.
    if (!this.screen.visible) this.#refreshSoon();
    return problems;
  }

  #sync(): void {
    this.#status = this.ask("status");
    if (
      !this.#sized &&
      !this.#status.pixel &&
      `${this.#engine.limit(this.screen.room)}` !== `${this.#status.size}`
    ) {
      this.#fillRoom();
      this.#status = this.ask("status");
    }
    this.screen.arrange(this.#status.size, this.#status.pixel);
    if (!this.call("advance", 0) && !this.#stale) return;
    this.#description = undefined;
    this.wake();
  }

  #tick = (now: number): void => {
    const seconds = Math.min((now - (this.#lastTick ?? now)) / 1000, longestStepInSeconds);
    let busy = false;
    try {
      busy = this.#running && this.#work(seconds);
    } catch (error) {
      this.#running = false;
      this.screen.say(`The figure stopped (${error}). Reload the page to start it again.`);
      reportError(error);
    }
    this.#request = 0;
    this.#lastTick = busy ? now : undefined;
    if (busy) this.wake();
  };

  // Says whether there is more to do in the next animation frame.
  #work(seconds: number): boolean {
    let busy = false;
    for (const task of this.tasks) busy = task(seconds) || busy;
    if (!this.screen.visible) return busy;
    if (this.call("advance", seconds) || this.#stale) {
      this.#description = undefined;
      this.draw();
    }
    return busy || this.#stale || !this.#status.paused;
  }

  #present(): void {
    this.#engine.fit(this.#status.size);
    const problem = this.text("present");
    if (problem && !this.#engine.gl.isContextLost()) this.screen.say(problem);
  }

  #refreshSoon(): void {
    clearTimeout(this.#refreshTimer);
    const wait = this.#refreshedAt && this.#refreshedAt + millisecondsBetweenRefreshes - performance.now();
    this.#refreshTimer = window.setTimeout(() => {
      this.#refreshedAt = performance.now();
      if (this.#running) this.#emit("refresh");
    }, wait);
  }

  #emit(event: FigureEvent): void {
    this.#events.dispatchEvent(new Event(event));
  }
}
