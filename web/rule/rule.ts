// The C++ stencil rule and its sentences: see tools/rule/bridge.cpp. It runs in the page and in the site's build.
import type { Face } from "../figure/reports.ts";

export interface State extends Face {
  enabled: boolean;
  depth_test: boolean;
  depth_write: boolean;
  color_write: boolean;
}

/** One fragment's way through the tests. */
export interface Trace {
  /** The two sides of the comparison, after the read mask. */
  left: number;
  right: number;
  outcome: string;
  op: string;
  /** What the operation makes of the stored value, before the write mask. */
  result: number;
  after: number;
  depthAfter: number;
  colored: boolean;
}

type Exports = Record<string, (...values: (number | boolean)[]) => number>;

export class Rule {
  readonly comparisons: string[];
  readonly operations: string[];
  readonly #outcomes: string[];
  readonly #exports: Exports;
  readonly #memory: WebAssembly.Memory;

  constructor(module: WebAssembly.Module) {
    const proc_exit = () => {
      throw new Error("The stencil rule stopped.");
    };
    const { exports } = new WebAssembly.Instance(module, { wasi_snapshot_preview1: { proc_exit } });
    this.#exports = exports as Exports;
    this.#memory = exports.memory as WebAssembly.Memory;
    this.#exports._initialize();
    const names = this.#text(this.#exports.lab_names()).split("\n");
    [this.comparisons, this.operations, this.#outcomes] = names.map((line) => line.split(" "));
  }

  words(state: State): string {
    this.#use(state);
    return this.#text(this.#exports.lab_words());
  }

  trace(state: State, stored: number, depth: number, storedDepth: number): Trace {
    this.#use(state);
    const answer = this.#text(this.#exports.lab_fragment(stored, depth, storedDepth));
    const [left, right, outcome, op, result, after, depthAfter, colored] = JSON.parse(answer);
    const names = { outcome: this.#outcomes[outcome], op: this.operations[op] };
    return { left, right, ...names, result, after, depthAfter, colored: colored === 1 };
  }

  #use(state: State): void {
    const { enabled, ref, read_mask, write_mask } = state;
    const compare = this.comparisons.indexOf(state.compare);
    const operations = [state.fail, state.depth_fail, state.pass].map((op) => this.operations.indexOf(op));
    this.#exports.lab_set_stencil(enabled, compare, ref, read_mask, write_mask, ...operations);
    this.#exports.lab_set_writes(state.depth_test, state.depth_write, state.color_write);
  }

  #text(address: number): string {
    const bytes = new Uint8Array(this.#memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}
