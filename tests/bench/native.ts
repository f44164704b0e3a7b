// Ratios between two settings of one native program.
import { inspectorRows, measure, type Row, samples } from "./plan.ts";

const times = (sample: string, ...command: string[]) =>
  measure(sample, ...command)
    .trim()
    .split("\n")
    .map(Number);

const pairs = [
  {
    name: "portal/culled-to-unculled",
    ours: "set=depth=5",
    peer: "set=depth=5&set=culling=off",
    target: 0.5,
  },
  { name: "portal/depth-40-to-4", ours: "set=depth=40", peer: "set=depth=4", target: 3 },
  {
    name: "light-volumes/stencil-to-none",
    ours: "set=lights=128",
    peer: "set=lights=128&set=stencil=off",
    target: 1,
  },
];

export function* nativeRatios(): Generator<Row> {
  for (const pair of pairs) {
    const [ours, peer] = times(pair.name.split("/")[0], "frames", pair.ours, pair.peer);
    yield { name: pair.name, ours, peer, unit: "ms", target: pair.target };
  }
  for (const sample of samples) yield* inspectorRows("native", sample, times(sample, "inspector", ""));
}
