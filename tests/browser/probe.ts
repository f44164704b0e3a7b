// Counts, from inside the page, what it asks of the browser.
import type { Page } from "playwright-core";

export interface Counts {
  animationFrames: number;
  glCalls: number;
  readbacks: number;
  /** Made, and not deleted. */
  glObjects: number;
  layoutShift: number;
}

declare global {
  var probe: { counts: Counts; contexts: Set<WebGL2RenderingContext>; rest(): Promise<void> };
}

/** Runs in the page, before its own scripts. */
export function installProbe(): void {
  const counts = { animationFrames: 0, glCalls: 0, readbacks: 0, glObjects: 0, layoutShift: 0 };
  const contexts = new Set<WebGL2RenderingContext>();
  const nextFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => {
    counts.animationFrames++;
    return nextFrame(callback);
  };
  const { prototype } = WebGL2RenderingContext;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof value !== "function" || name === "constructor") continue;
    Reflect.set(prototype, name, function (this: WebGL2RenderingContext, ...values: unknown[]) {
      contexts.add(this);
      counts.glCalls++;
      if (name === "readPixels") counts.readbacks++;
      if (name.startsWith("create")) counts.glObjects++;
      if (name.startsWith("delete") && values[0]) counts.glObjects--;
      return Reflect.apply(value, this, values);
    });
  }
  new PerformanceObserver((shifts) => {
    for (const shift of shifts.getEntries()) counts.layoutShift += Reflect.get(shift, "value");
  }).observe({ type: "layout-shift", buffered: true });

  // Longer than any of the page's own timers, and some frames too, however slow they are.
  const rest = async () => {
    await new Promise((resolve) => setTimeout(resolve, 400));
    for (let frame = 0; frame < 3; frame++) await new Promise(nextFrame);
  };
  globalThis.probe = { counts, contexts, rest };
}

/** What the page does when it is left alone for a while. */
export function activity(page: Page): Promise<Omit<Counts, "glObjects" | "layoutShift">> {
  return page.evaluate(async () => {
    const before = { ...probe.counts };
    await probe.rest();
    const since = (name: keyof Counts) => probe.counts[name] - before[name];
    return {
      animationFrames: since("animationFrames"),
      glCalls: since("glCalls"),
      readbacks: since("readbacks"),
    };
  });
}

/** The error flag of each GL context that the page has used. */
export function glErrors(page: Page): Promise<number[]> {
  return page.evaluate(() => [...probe.contexts].map((gl) => gl.getError()));
}
