import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { programPath, readPng, run, scratch, wholeRun } from "./support.ts";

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
      [["--shaders", scratch("nowhere")], /nowhere/],
      [["--stencil-png", scratch("no/such/folder.png")], /folder\.png: cannot write it: No such/],
      [["--stencil-png", scratch("")], /cannot write it: Is a directory/],
      [["--stencil-png", kept], /name the same file/],
      [["--steps", kept], /kept\.png: cannot make that folder/],
    ];
    for (const [options, cause] of cases) {
      const { status, stdout, stderr } = run("portal", ["--screenshot", kept, ...options]);
      assert.deepEqual([status, stdout], [2, ""], options.join(" "));
      assert.match(stderr, cause);
    }
    assert.equal(readFileSync(kept, "utf8"), "precious");
  });

  it("replaces a file whole or not at all, and through a link", () => {
    const folder = scratch("output");
    const [file, link] = [join(folder, "picture.png"), join(folder, "link.png")];
    mkdirSync(folder);
    writeFileSync(file, "precious", { mode: 0o600 });
    symlinkSync(file, link);
    // A limit on the size of files stands in for a full disk.
    const limited = [
      'trap "" XFSZ; ulimit -f 8; exec "$@"',
      "sh",
      programPath("portal"),
      "--screenshot",
      link,
    ];
    const { status, stderr } = spawnSync("sh", ["-c", ...limited], { encoding: "utf8" });
    assert.deepEqual([status, readFileSync(file, "utf8")], [2, "precious"], stderr);
    assert.match(stderr, /link\.png: cannot write it: File too large/);

    assert.equal(run("portal", ["--size", "8x8", "--screenshot", link]).status, 0);
    assert.deepEqual([readPng(file).width, statSync(file).mode & 0o777], [8, 0o600]);
    assert.deepEqual(readdirSync(folder), ["link.png", "picture.png"]);
  });

  it("draws at 8K", () => {
    const options = ["--set", "scene=triangles", "--size", "7680x4320", "--msaa", "0", "--json"];
    assert.equal(JSON.parse(run("masking", [...options, "--explain", "3840,900"]).stdout).stencil, 1);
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
