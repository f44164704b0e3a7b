import { fragmentToy } from "./fragment.ts";
import { frameToy } from "./frame.ts";
import { PaintToy } from "./paint.ts";
import type { MakeToy } from "./toy.ts";

/** The toy works on a copy, so the plan can start it again. */
export const makeToy: MakeToy = (rule, original) => {
  const plan = structuredClone(original);
  if (plan.kind === "paint") return new PaintToy(rule, plan);
  return plan.kind === "frame" ? frameToy(rule, plan) : fragmentToy(rule, plan);
};
