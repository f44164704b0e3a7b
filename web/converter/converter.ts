// The converter's wasm module (tools/convert/bridge.cpp), which loads on first use.
import { type Bridge, callModule, loadModule } from "../figure/module.ts";

export interface Dialect {
  name: string;
  title: string;
}

export interface Printed {
  code: string;
  /** What the target needs besides. */
  warnings: string[];
  /** What the target cannot express; there is no code then. */
  refusal: string;
}

/** Errors and notes start with their place: "line 3, column 7: ". */
export type Conversion = { error: string } | (Printed & { words: string; notes: string[] });

export interface Converter {
  dialects: Dialect[];
  /** Without `from`, the dialect is recognised. */
  convert(code: string, to: string, from?: string): Conversion;
  /** `steps` is what a figure answers to "steps". */
  print(steps: string, to: string): Printed;
}

let loading: Promise<Converter> | undefined;

async function start(): Promise<Converter> {
  const bridge = await loadModule<Bridge>("convert");
  const ask = (name: string, ...values: string[]) =>
    JSON.parse(bridge.UTF8ToString(callModule(bridge, name, ...values)));
  return {
    dialects: ask("dialects"),
    convert: (code, to, from = "") => ask("convert", code, from, to),
    print: (steps, to) => ask("print", steps, to),
  };
}

/** After a failure, the next call tries again. */
export function loadConverter(): Promise<Converter> {
  loading ??= start().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
