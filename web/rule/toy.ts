// A toy is one of the foundations' small figures. It makes its own markup, so the build can show it without scripts.
import type { Rule, State } from "./rule.ts";

/** A shape in grid cells, and how it is drawn. */
export interface Draw extends State {
  name: string;
  /** The fields that the reader may change. */
  controls: string[];
  color: string;
  depth: number;
  /** Left, top, width, height. With `round`, the ellipse inside. */
  box: number[];
  round: boolean;
  /** Whether it is part of the frame, or in a paint toy, already on the grid. */
  drawn: boolean;
}

/** A table of figures.toml: see docs/lessons.md. */
export interface Plan {
  kind: "fragment" | "paint" | "frame";
  title: string;
  draws: Draw[];
  /** The toy's own fields that the reader may change, of those below. */
  controls: string[];
  stored: number;
  hidden: boolean;
  has_stencil: boolean;
  /** The stencil value that each column starts with. */
  columns: number[];
  movable: boolean;
}

export interface Toy {
  /** While a control is in use, only the contents of the elements with `data-slot` are replaced. */
  html(): string;
  /** The result in a sentence. */
  status(): string;
  /** What a control's `data-of` names. */
  subject(of: string): object;
  /** A button with `data-action` was pressed. Returns the `data-action` that should then have the focus. */
  press?(action: string, index: number): string;
}

export type MakeToy = (rule: Rule, plan: Plan) => Toy;
