// From saving a sample's source to its picture. The peer is the same for from-scratch, which has no framework.
import { execFileSync } from "node:child_process";
import { utimesSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../../web/generator/paths.ts";
import type { Row } from "./plan.ts";
import { built } from "./stage.ts";

function timeAfterSaving(source: string, ...options: string[]): number {
  utimesSync(join(paths.samples, source), new Date(), new Date());
  // The file's text is the same, so the compiler's cache would make it look free.
  const env = { ...process.env, CCACHE_DISABLE: "1" };
  const started = performance.now();
  execFileSync(options[0], options.slice(1), { cwd: paths.root, env, stdio: "ignore" });
  return performance.now() - started;
}

export function* editing(): Generator<Row> {
  const [sample, plain] = ["outline/outline.cpp", "from-scratch/main.cpp"];
  const row = (name: string, ours: number, peer: number): Row => ({
    name,
    ours,
    peer,
    unit: "ms",
    target: 2,
  });
  yield row(
    "edit-to-run/native",
    timeAfterSaving(sample, "./run", "outline", "--screenshot", built("bench/scratch.png")),
    timeAfterSaving(plain, "cmake", "--build", "--preset", "native", "--target", "stencil-from-scratch"),
  );
  // A whole site's build, for both. Each starts with nothing left to do.
  execFileSync("./run", ["build"], { cwd: paths.root, stdio: "ignore" });
  yield row(
    "edit-to-run/site",
    timeAfterSaving(sample, "./run", "build"),
    timeAfterSaving(plain, "./run", "build"),
  );
}
