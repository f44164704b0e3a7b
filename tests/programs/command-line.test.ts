import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { describe, it } from "node:test";
import { readPng, run, scratch, wholeRun } from "./support.ts";

describe("a sample's command line", wholeRun, () => {
  it("writes a picture and its stencil, from the top left, and prints results together", () => {
    const [picture, stencil] = [scratch("picture.png"), scratch("stencil.png")];
    const scene = ["--set", "scene=triangles", "--size", "800x480", "--msaa", "0"];
    const result = run("masking", [
      ...scene,
      "--screenshot",
      picture,
      "--stencil-png",
      stencil,
      "--explain",
      "400,100",
      "--json",
    ]);
    assert.deepEqual([result.status, result.stderr], [0, ""]);
    const at = 4 * (100 * 800 + 400);
    assert.deepEqual([...readPng(picture).data.subarray(at, at + 4)], [0, 0, 255, 255]);
    assert.deepEqual([readPng(stencil).colorType, readPng(stencil).data[at]], [0, 1]);
    const { stencil: value, events } = JSON.parse(result.stdout);
    assert.equal(value, 1);
    assert.deepEqual(
      events.map(({ pass, result, face, after }: Record<string, unknown>) => [pass, result, face, after]),
      [
        [0, "cleared", "front", 0],
        [1, "passed", "front", 1],
        [2, "passed", "front", 1],
      ],
    );
  });

  it("describes its parameters and edited passes on both kinds of context", () => {
    for (const gl of ["es", "core"]) {
      const options = ["--edit", "2.back.pass=zero", "--set", "Scene = TRIANGLES", "--describe", "--gl", gl];
      const { name, context, parameters, passes } = JSON.parse(run("masking", options).stdout);
      assert.deepEqual(
        [name, context, parameters.find((one: { name: string }) => one.name === "scene").default],
        ["masking", gl, "lens"],
      );
      const face = {
        compare: "less",
        ref: 0,
        read_mask: 255,
        write_mask: 255,
        fail: "keep",
        depth_fail: "keep",
      };
      assert.deepEqual(passes[2].stencil, {
        enabled: true,
        front: { ...face, pass: "keep" },
        back: { ...face, pass: "zero" },
      });
    }
  });

  it("exits with 1 when the check finds something", () => {
    const check = (...options: string[]) =>
      run("masking", ["--size", "160x90", "--check", "--json", ...options]);
    assert.deepEqual([check().status, JSON.parse(check().stdout)], [0, { findings: [] }]);
    const broken = check("--edit", "mask.write_mask=0");
    assert.deepEqual([broken.status, JSON.parse(broken.stdout).findings[0].id], [1, "nothing-written"]);
  });

  it("times frames", () => {
    const { frames, median_ms } = JSON.parse(run("box", ["--size", "64x64", "--bench", "3"]).stdout);
    assert.ok(frames === 3 && median_ms > 0);
  });

  it("lists its options and parameters", () => {
    assert.match(run("portal", ["--help"]).stdout, /--stencil-png FILE.*depth=1\.\.64/s);
  });

  it("refuses bad input with its cause, and leaves an existing file alone", () => {
    const kept = scratch("kept.png");
    writeFileSync(kept, "precious");
    const cases: [string[], RegExp][] = [
      [["--sise", "10x10"], /Did you mean --size/],
      [["--size", "0x10"], /nearest value is 1/],
      [["--size", "800"], /1280x720/],
      [["--time", "soon"], /"soon" is not a number/],
      [["--msaa", "-1"], /nearest value is 0/],
      [["--set", "dept=3"], /Did you mean "depth"/],
      [["--set", "depth=65"], /nearest value is 64/],
      [["--set", "depth=2.5"], /not a whole number/],
      [["--set", "culling=off", "--set", "depth=9"], /at most 8/],
      [["--set", "depth=9", "--set", "culling=off"], /at most 8/],
      [["--step", "999"], /no pass "999"/],
      [["--edit", "2.compare=les"], /Did you mean "less"/],
      [["--view", "stencl"], /Did you mean "stencil"/],
      [["--explain", "1280,0"], /nearest value is 1279/],
      [["--gl", "vulkan"], /es, core/],
      [["--bench", "0"], /nearest value is 1/],
    ];
    for (const [options, cause] of cases) {
      const { status, stdout, stderr } = run("portal", ["--screenshot", kept, ...options]);
      assert.deepEqual([status, stdout], [2, ""], options.join(" "));
      assert.match(stderr, cause);
    }
    assert.equal(readFileSync(kept, "utf8"), "precious");
    const unwritable = run("portal", ["--size", "8x8", "--screenshot", scratch("no/such/folder.png")]);
    assert.deepEqual([unwritable.status, /folder\.png: cannot write/.test(unwritable.stderr)], [2, true]);
  });

  it("says what to try when there is no display or no GL", () => {
    for (const name of ["portal", "from-scratch"]) {
      const { status, stderr } = run(name, []);
      assert.deepEqual([status, /no display/i.test(stderr)], [3, true], name);
    }
    const { status, stderr } = run("portal", ["--describe"], { SDL_VIDEODRIVER: "dummy" });
    assert.equal(status, 3);
    assert.match(stderr, /No OpenGL ES 3\.0.*No OpenGL 3\.3 core.*Update the graphics driver/s);
  });

  it("takes desktop GL where there is no ES 3.0", () => {
    const { stdout } = run("box", ["--describe"], { MESA_GLES_VERSION_OVERRIDE: "2.0" });
    assert.equal(JSON.parse(stdout).context, "core");
  });
});
