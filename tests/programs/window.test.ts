import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it, type TestContext } from "node:test";
import { paths } from "../../web/generator/paths.ts";
import { height, startDisplay, until, Window, width } from "./desktop.ts";
import { scratch, wholeRun } from "./support.ts";

describe("a real window", wholeRun, () => {
  let display: Awaited<ReturnType<typeof startDisplay>>;
  before(async () => {
    display = await startDisplay();
  });
  after(() => display.stop());

  function open(test: TestContext, name: string, ...options: string[]) {
    const window = new Window(
      display.name,
      name,
      name === "from-scratch" ? [] : ["--size", `${width}x${height}`, "--time", "0", ...options],
    );
    test.after(() => window.close());
    return window.shown();
  }

  it("orbits, zooms, selects, pauses and resizes", async (test) => {
    const window = await open(test, "outline");
    await window.click(430, 180);
    await window.expectCommand(/select_knot=off/);
    window.input("mousemove 600 500 mousedown 1 mousemove 660 500 mouseup 1 click 4");
    await window.expectCommand(/yaw=-8 .*distance=8\.27/);
    window.input("key space");
    await window.expectCommand(/^stencil-outline --set/);
    window.input("key space search --onlyvisible --name Stencil windowsize --sync 640 400");
    await window.click(600, 20);
    await window.expectCommand(/--time 0\.\d+|--time [1-9].*/);
    await window.expectCommand(/--size 640x400 --explain 600,20/);
    assert.deepEqual([await window.close(), window.errors], [0, ""]);
  });

  it("survives one pixel, 8K, rapid resizing and being minimised", async (test) => {
    const window = await open(test, "masking", "--set", "scene=triangles", "--msaa", "0");
    const id = window.input("search --onlyvisible --name Stencil").trim();
    const picture = () => window.screenshot().data;
    window.input("key h");
    await window.command();
    await until("the panel is gone", () => window.colorAt(20, 20) === "6495ed");
    const before = picture();

    for (const size of ["1 1", "7680 4320"]) {
      window.input(`windowsize --sync ${id} ${size}`);
      await window.command();
      await window.command();
    }
    for (let step = 1; step <= 40; step++)
      window.input(`windowsize ${id} ${(step * 97) % width} ${(step * 61) % height}`);
    window.input(`windowunmap --sync ${id} windowsize ${id} ${width} ${height}`);
    await window.rests();
    window.input(`windowmap --sync ${id} windowmove ${id} 0 0`);
    await until("the picture is back", () => picture().equals(before));
    assert.deepEqual([await window.close(), window.errors], [0, ""]);
  });

  it("walks through a portal, on desktop GL", async (test) => {
    const window = await open(
      test,
      "portal",
      "--gl",
      "core",
      ...["x=-0.6", "z=-2.5", "yaw=8", "depth=2"].flatMap((one) => ["--set", one]),
    );
    window.input("keydown w");
    await window.expectCommand(/--set z=[0-2]/);
    window.input("keyup w");
  });

  it("steps, edits and explains through the panel", async (test) => {
    const window = await open(test, "masking", "--set", "scene=triangles", "--step", "2");
    const inTriangle = () => window.colorAt(400, 200);
    assert.equal(inTriangle(), "0000ff");
    window.input("key Left");
    await until("the second pass is gone", () => inTriangle() === "6495ed");
    await window.click(100, 247); // "Change this pass"
    const lowestWriteBit = [137, 362] as const;
    await window.click(...lowestWriteBit);
    await window.expectCommand(/--step mask --edit mask\.write_mask=0xfe/);
    await window.click(...lowestWriteBit);
    window.input("key v");
    await until("the stencil shows", () => inTriangle() === "e69f00");
    await window.click(380, 280);
    await window.expectCommand(/--view stencil --size 800x600 --explain 380,280/);
    window.input("key Escape");
    await window.expectCommand(/--view stencil\n/);
    assert.equal(window.errors, "");
  });

  it("reloads a saved shader, keeps the last good one, and rests while idle", async (test) => {
    const folder = scratch("shaders");
    cpSync(join(paths.root, "shaders"), folder, { recursive: true });
    const window = await open(test, "masking", "--set", "scene=triangles", "--shaders", folder);
    const save = (code: string) => {
      writeFileSync(
        join(folder, "solid.frag"),
        readFileSync(join(paths.root, "shaders/solid.frag"), "utf8").replace("= u_color;", code),
      );
    };
    save("= u_color.bgra;");
    await until("the triangle is red", () => window.colorAt(400, 200) === "ff0000");
    save("= u_colour;");
    await until("it names the place", () => /shaders\/solid\.frag:8: error.*u_colour/.test(window.errors));
    assert.equal(window.colorAt(400, 200), "ff0000");
    await window.rests();
  });

  it("shows from-scratch's outline", async (test) => {
    const window = await open(test, "from-scratch");
    await until("the outline shows", () =>
      window.screenshot().data.includes(Buffer.from("ffc745ff".repeat(3), "hex")),
    );
  });
});
