// The JSON that the C++ side answers with: see common/app/report.cpp.

/** As in the address: ["set", "width=8"]. */
export type Option = [name: string, value: string];
export type Pair = [x: number, y: number];

export interface Status {
  size: Pair;
  time: number;
  paused: boolean;
  step: string;
  view: string;
  bit: number | null;
  ghost: boolean;
  pixel: Pair | null;
  address: Option[];
}

export interface Parameter {
  name: string;
  label: string;
  default: string | number;
  value: string | number;
  choices?: string[];
  min?: number;
  max?: number;
  whole?: boolean;
  shown: boolean;
  tucked: boolean;
}

export interface Face {
  compare: string;
  ref: number;
  read_mask: number;
  write_mask: number;
  fail: string;
  depth_fail: string;
  pass: string;
}

export interface Group {
  key: string;
  parent: string;
  name: string;
}

export interface Pass extends Group {
  pass: number;
  words: string;
  stencil: { enabled: boolean; front: Face; back: Face };
  ref_as_written: number;
  depth_test: boolean;
  depth_compare: string;
  depth_write: boolean;
  color_write: boolean;
  cull: string;
  front_face: string;
  blend: string;
  clear_value: number | null;
  clear_write_mask?: number;
  skip: boolean;
  draws: number;
  move_earlier?: string;
  move_later?: string;
}

export interface Description {
  /** These two only in the playground. */
  title?: string;
  notes?: string[];
  parameters: Parameter[];
  passes: Pass[];
  groups: Group[];
}

export interface PixelEvent {
  pass: number;
  key: string;
  name: string;
  result: "cleared" | "passed" | "stencil_failed" | "depth_failed";
  face: string;
  before: number;
  after: number;
  text: string;
}

export interface History {
  stencil: number;
  events: PixelEvent[];
}

export interface Finding {
  id: string;
  pass: number;
  key: string;
  text: string;
  fix: string;
  edits: string[];
}

export interface LegendEntry {
  label: string;
  color: string;
  pixels?: number;
}

export interface Magnified {
  pixel: Pair;
  corner: Pair;
  rows: { value: number; color: string }[][];
}
