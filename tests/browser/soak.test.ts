// Long use of a page leaves nothing behind: in the module's memory, in GL, in the script's heap or in the document.
import assert from "node:assert/strict";
import { pageTest, unfold, visit } from "./harness.ts";
import { glErrors } from "./probe.ts";

declare global {
  var soak: { play(frames: number): Promise<void>; moduleBytes(): number };
}

/** Runs in the page, before its own scripts. */
function installSoak(): void {
  // Frames come as fast as they can be drawn, not at the screen's pace.
  const waiting: FrameRequestCallback[] = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => waiting.shift()?.(performance.now());
  window.requestAnimationFrame = (callback) => {
    port2.postMessage(null);
    return waiting.push(callback);
  };

  // The page keeps its module to itself, so it is caught as Emscripten gives it its functions.
  let module: { _malloc(bytes: number): number; _free(address: number): void };
  Object.defineProperty(Object.prototype, "_malloc", {
    set(value) {
      module = Object.defineProperty(this, "_malloc", { value, writable: true });
    },
  });

  // Small blocks fill every gap, so the last of them lies higher by just what is in use.
  const moduleBytes = () => {
    const blocks = Array.from({ length: 200_000 }, () => module._malloc(64));
    for (const block of blocks) module._free(block);
    return blocks.reduce((a, b) => Math.max(a, b));
  };

  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const anyOf = <Found extends HTMLElement>(selector: string) => {
    const all = document.querySelector(".figure")?.querySelectorAll<Found>(selector) ?? [];
    return all[below(all.length || 1)] as Found | undefined;
  };
  const press = (key: string) => anyOf(".picture")?.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const enter = (control: HTMLElement | undefined, values: object) =>
    control &&
    ["input", "change"].map((name) => Object.assign(control, values).dispatchEvent(new Event(name)));
  const follow = (query: string) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href: query }));
    link.click();
    link.remove();
  };

  const actions = [
    () => ["Enter", "ArrowUp", "ArrowLeft"].slice(0, 1 + below(3)).map(press),
    () => anyOf(".views button")?.click(),
    () => anyOf(".parameters input[type=checkbox]")?.click(),
    () => enter(anyOf(".editor fieldset select[name=compare]"), { selectedIndex: below(8) }),
    () => anyOf(".editor fieldset button[aria-pressed]")?.click(),
    () => {
      const slider = anyOf<HTMLInputElement>(".parameters input[type=range], .timeline");
      enter(slider, {
        value: Number(slider?.min) + ((Number(slider?.max) - Number(slider?.min)) * below(101)) / 100,
      });
    },
    () => follow(`?size=${40 + below(10)}x27&msaa=0&step=${below(3)}&edit=1.ref=${below(256)}`),
  ];

  const play = async (frames: number) => {
    for (let frame = 0; frame < frames; frame++) {
      if (frame % 16 === 0) actions[below(actions.length)]();
      else if (anyOf(".play")?.ariaLabel === "Play") press(" ");
      await new Promise(requestAnimationFrame);
    }
    follow("?size=48x27&time=0&msaa=0&explain=20,10");
    // The search for mistakes holds a frame until it is done.
    for (let calls = 0; calls !== probe.counts.glCalls; await probe.rest()) calls = probe.counts.glCalls;
  };
  globalThis.soak = { play, moduleBytes };
}

pageTest(
  "outline",
  "10,000 frames of edits, picks and changes leave memory and GL objects flat",
  {},
  async (page) => {
    await page.addInitScript(installSoak);
    await visit(page, "outline/?size=48x27&msaa=0");
    for (const section of ["Scene controls", "All passes", "Change a pass", "Check for mistakes"])
      await unfold(page, section);
    await page.locator(".editor select").first().waitFor();
    const session = await page.context().newCDPSession(page);

    const afterPlaying = async (frames: number) => {
      await page.evaluate((count) => soak.play(count), frames);
      const moduleBytes = await page.evaluate(() => soak.moduleBytes());
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
      const counts = await page.evaluate(() => probe.counts);
      return { ...counts, moduleBytes, scriptBytes: usedSize, nodes, jsEventListeners };
    };
    // Caches fill, and the browser compiles what is hot, in the first part.
    const before = await afterPlaying(4000);
    const after = await afterPlaying(6000);
    const growth = (name: keyof typeof after) => after[name] - before[name];

    assert.ok(growth("glCalls") > 6000 * 20 && growth("readbacks") > 0, "too little was drawn and asked");
    // Room for a program that was first needed late. Each action ran some 50 times, so a leak in any is far more.
    const allowed = {
      glObjects: 4,
      moduleBytes: 6000,
      scriptBytes: 600_000,
      nodes: 10,
      jsEventListeners: 10,
    };
    for (const [name, most] of Object.entries(allowed) as [keyof typeof allowed, number][])
      assert.ok(growth(name) <= most, `${name} grew by ${growth(name)}`);
    assert.deepEqual(await glErrors(page), [0]);
  },
);
