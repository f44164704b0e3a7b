// Ten times the input may cost at most twelve times the time, start-up included.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../../web/generator/paths.ts";
import type { Row } from "./plan.ts";
import { built } from "./stage.ts";

function source(bytes: number) {
  let text = "glEnable(GL_STENCIL_TEST);\n";
  for (let i = 0; text.length < bytes; i++) {
    text += `// object ${i}\nconst int layer${i} = ${i % 200} + 1;\nshader.set("model", models[${i}] * scale(0.5f));\n`;
    text += `glStencilFunc(GL_EQUAL, layer${i}, 0xFF);\nglDrawArrays(GL_TRIANGLES, 0, 36);\n`;
  }
  return text;
}

function scene(passes: number) {
  const pass = (i: number) => `[[pass]]
state = "Stencil { Ref ${1 + ((i >> 1) % 255)} ${i % 2 ? "Comp Equal" : "Pass Replace"} } ZWrite Off"
shape = "quad"
scale = [0.1, 0.1, 1]
position = [${Math.sin(i >> 1).toFixed(3)}, ${Math.cos(0.37 * (i >> 1)).toFixed(3)}, 0]
`;
  return Array.from({ length: passes }, (_, i) => pass(i)).join("\n");
}

const screenshot = ["--screenshot", built("bench/scratch.png")];
const jobs = [
  {
    name: "convert/1MB-to-100KB",
    program: "convert",
    file: "input.cpp",
    make: source,
    size: 100_000,
    options: ["--to", "json"],
  },
  {
    name: "playground/10000-to-1000-passes",
    program: "playground",
    file: "scene.toml",
    make: scene,
    size: 1000,
    options: screenshot,
  },
];

export function* scaling(): Generator<Row> {
  for (const { name, program, file, make, size, options } of jobs) {
    const [ours, peer] = [10 * size, size].map((amount) => {
      writeFileSync(built("bench", file), make(amount));
      const times = [0, 1, 2].map(() => {
        const started = performance.now();
        execFileSync(join(paths.programs, `stencil-${program}`), [built("bench", file), ...options], {
          stdio: "ignore",
        });
        return performance.now() - started;
      });
      return Math.min(...times);
    });
    yield { name, ours, peer, unit: "ms", target: 12 };
  }
}
