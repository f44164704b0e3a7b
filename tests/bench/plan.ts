// What is measured, and against what.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../../web/generator/paths.ts";

export interface Row {
  name: string;
  ours: number;
  peer: number;
  unit: "ms" | "KB";
  target: number;
}

/** Where there are several twins, the fastest is the peer. */
export const contests = [
  { sample: "masking", query: "", twins: ["masking"], target: 1 },
  { sample: "portal", query: "", twins: ["portal", "portal-targets"], target: 0.5 },
  { sample: "outline", query: "set=width=3", twins: ["outline"], target: 0.25 },
  { sample: "planar-shadow", query: "", twins: ["planar-shadow"], target: 1 },
  { sample: "mirror", query: "", twins: ["mirror"], target: 1 },
  { sample: "caps", query: "", twins: ["caps"], target: 1 },
];

const measurer = (sample: string) => join(paths.root, "build/native/test-bin", `measure-${sample}`);
export const samples = readdirSync(paths.samples).filter((name) => existsSync(measurer(name)));

export function measure(sample: string, ...command: string[]): string {
  const env = { ...process.env, SDL_VIDEODRIVER: "offscreen" };
  return execFileSync(measurer(sample), command, { env, encoding: "utf8", maxBuffer: 1 << 28 });
}

export function inspectorRows(where: string, sample: string, [frame, view, history, worst]: number[]): Row[] {
  const row = (what: string, ours: number, target: number): Row => {
    return { name: `${what}/${where}/${sample}`, ours, peer: frame, unit: "ms", target };
  };
  return [row("stencil-view", view, 2), row("history", history, 3), row("legend-and-findings", worst, 3)];
}
